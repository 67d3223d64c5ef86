// The parts of Lua's library that name files.
#pragma once

#include "script/library.h"

// Makes io, os.remove, os.rename, dofile, loadfile and require go through `access`.
void library_redirect_files(lua_State *L, const FileAccess *access);
