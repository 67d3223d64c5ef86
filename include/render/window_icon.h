// The window's icon.
#pragma once

#include "assets/vfs.h"
#include "platform/window.h"

// `name` is that of one of the game's images. With a NULL window the image is only tried.
bool window_icon_set(Window *window, const Vfs *vfs, const char *name, Error *error);
