// Whether the files of a clip would load, each on its own.
#pragma once

#include "audio/device.h"
#include "base/json.h"

// Takes over `file`.
bool clip_check_sound(Bytes file, SoundDevice *device, Error *error);
bool clip_check_tempo(const JsonFile *file, Error *error);
