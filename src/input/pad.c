#include "input/pad.h"

#include "base/geometry.h"

// The gap keeps a stick that rests near the threshold from chattering.
#define PRESS_ABOVE 0.5F
#define RELEASE_BELOW 0.4F

static const AxisDirection ANALOG_BUTTONS[PAD_BUTTON_COUNT - PAD_FIRST_ANALOG_BUTTON] = {
    {PAD_LEFT_X, -1},      {PAD_LEFT_X, 1},        {PAD_LEFT_Y, -1},  {PAD_LEFT_Y, 1},
    {PAD_RIGHT_X, -1},     {PAD_RIGHT_X, 1},       {PAD_RIGHT_Y, -1}, {PAD_RIGHT_Y, 1},
    {PAD_LEFT_TRIGGER, 1}, {PAD_RIGHT_TRIGGER, 1},
};

AxisDirection pad_analog_button(int button)
{
    return ANALOG_BUTTONS[button - PAD_FIRST_ANALOG_BUTTON];
}

// What is left of the travel is stretched over 0 to 1, so that there is no jump at the zone's edge.
static float past_dead_zone(float distance, float dead_zone)
{
    return distance > dead_zone ? (MIN(distance, 1) - dead_zone) / (1 - dead_zone) : 0;
}

// The zone is round: one for each axis would pull diagonals toward the four directions.
static void read_stick(Pad *pad, PadAxis x, PadAxis y, float dead_zone)
{
    float distance = vec2_length((Vec2){pad->raw_axes[x], pad->raw_axes[y]});
    float reach = past_dead_zone(distance, dead_zone);
    pad->axes[x] = reach > 0 ? pad->raw_axes[x] / distance * reach : 0;
    pad->axes[y] = reach > 0 ? pad->raw_axes[y] / distance * reach : 0;
}

void pad_read_axes(Pad *pad, DeadZones dead_zones)
{
    read_stick(pad, PAD_LEFT_X, PAD_LEFT_Y, dead_zones.stick);
    read_stick(pad, PAD_RIGHT_X, PAD_RIGHT_Y, dead_zones.stick);
    for (int axis = PAD_LEFT_TRIGGER; axis <= PAD_RIGHT_TRIGGER; axis++)
        pad->axes[axis] = past_dead_zone(pad->raw_axes[axis], dead_zones.trigger);
    for (int button = PAD_FIRST_ANALOG_BUTTON; button < PAD_BUTTON_COUNT; button++) {
        float threshold = pad->buttons[button].held ? RELEASE_BELOW : PRESS_ABOVE;
        button_follow(&pad->buttons[button], pad_button_strength(pad, button) > threshold);
    }
}

void pad_disconnect(Pad *pad)
{
    pad->connected = false;
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++)
        pad->raw_axes[axis] = pad->axes[axis] = 0;
    for (int button = 0; button < PAD_BUTTON_COUNT; button++)
        button_follow(&pad->buttons[button], false);
}

float pad_button_strength(const Pad *pad, int button)
{
    if (button < PAD_FIRST_ANALOG_BUTTON) return button_is_down(pad->buttons[button]) ? 1 : 0;
    AxisDirection direction = pad_analog_button(button);
    return MAX(pad->axes[direction.axis] * direction.sign, 0);
}
