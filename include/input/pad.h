// The state of one gamepad, and the names of its parts.
#pragma once

#include "base/error.h"
#include "input/button.h"

enum { PAD_COUNT = 8 };

// SDL's axes, plus 1. Sticks go from -1 (left, up) to 1, and triggers from 0 to 1.
typedef enum {
    PAD_NO_AXIS,
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_AXIS_COUNT,
} PadAxis;

// Buttons are SDL's, plus 1, so that 0 is none. After them come the analog buttons: each direction
// of each stick, and the triggers, which are down while pushed far enough.
enum { PAD_FIRST_ANALOG_BUTTON = 22, PAD_BUTTON_COUNT = 32 };

typedef struct {
    PadAxis axis;
    float sign;
} AxisDirection;

AxisDirection pad_analog_button(int button);

// The share of the travel, from rest, that is ignored.
typedef struct {
    float stick, trigger;
} DeadZones;

#define LARGEST_DEAD_ZONE 0.9

typedef struct {
    float low, high; // The two motors, from 0 to 1.
    float seconds;
} Rumble;

typedef struct {
    bool connected;
    Button buttons[PAD_BUTTON_COUNT];
    float raw_axes[PAD_AXIS_COUNT];
    float axes[PAD_AXIS_COUNT]; // With the dead zone taken out.

    bool rumble_requested; // Until the device has been told.
    Rumble rumble;
} Pad;

// Works out `axes` and the analog buttons from `raw_axes`.
void pad_read_axes(Pad *pad, DeadZones dead_zones);
// Releases everything.
void pad_disconnect(Pad *pad);
// From 0 to 1.
float pad_button_strength(const Pad *pad, int button);

// Letter case, spaces, '_' and '-' do not matter. Both give 0 for an unknown name.
int pad_button_from_name(const char *name);
PadAxis pad_axis_from_name(const char *name);

const char *pad_button_name(int button);
const char *pad_axis_name(PadAxis axis);

// Each sets an "unknown ..." error that suggests the nearest name, and returns false.
bool pad_fail_on_button(const char *name, Error *error);
bool pad_fail_on_axis(const char *name, Error *error);
