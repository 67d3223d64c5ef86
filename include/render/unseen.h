// What a run can leave undone when nobody will see its pixels.
#pragma once

#include "render/screen.h"

// From now on, what is drawn to a texture is batched and counted, but makes no pixels. Canvases
// then stay blank, so this is only for a screen that will never be shown or captured.
void screen_mark_unseen(Screen *screen);
