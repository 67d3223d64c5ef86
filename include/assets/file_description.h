// What a file really is, whatever its name says.
#pragma once

#include "base/base.h"

// As in "a web page", for bytes that should have been text. NULL if they are nothing known.
const char *file_type_describe(Bytes bytes);
