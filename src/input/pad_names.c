#include "input/pad.h"

enum { MOST_SPELLINGS = 5 };

// The first is the one that the engine gives out.
typedef const char *const Spellings[MOST_SPELLINGS];

#define LEFT_TRIGGER                                                                               \
    {                                                                                              \
        "left_trigger", "trigger_left", "lt", "l2"                                                 \
    }
#define RIGHT_TRIGGER                                                                              \
    {                                                                                              \
        "right_trigger", "trigger_right", "rt", "r2"                                               \
    }

static Spellings BUTTONS[PAD_BUTTON_COUNT] = {
    {0},
    {"a", "south", "cross"},
    {"b", "east", "circle"},
    {"x", "west", "square"},
    {"y", "north", "triangle"},
    {"back", "select"},
    {"guide", "home"},
    {"start"},
    {"left_stick", "stick_left", "ls", "l3"},
    {"right_stick", "stick_right", "rs", "r3"},
    {"left_shoulder", "shoulder_left", "left_bumper", "lb", "l1"},
    {"right_shoulder", "shoulder_right", "right_bumper", "rb", "r1"},
    {"dpad_up", "dp_up", "up"},
    {"dpad_down", "dp_down", "down"},
    {"dpad_left", "dp_left", "left"},
    {"dpad_right", "dp_right", "right"},
    {"misc1", "misc"},
    {"paddle1"},
    {"paddle2"},
    {"paddle3"},
    {"paddle4"},
    {"touchpad"},
    {"left_stick_left"},
    {"left_stick_right"},
    {"left_stick_up"},
    {"left_stick_down"},
    {"right_stick_left"},
    {"right_stick_right"},
    {"right_stick_up"},
    {"right_stick_down"},
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
};

static Spellings AXES[PAD_AXIS_COUNT] = {
    [PAD_LEFT_X] = {"left_x", "left_stick_x", "lx"},
    [PAD_LEFT_Y] = {"left_y", "left_stick_y", "ly"},
    [PAD_RIGHT_X] = {"right_x", "right_stick_x", "rx"},
    [PAD_RIGHT_Y] = {"right_y", "right_stick_y", "ry"},
    [PAD_LEFT_TRIGGER] = LEFT_TRIGGER,
    [PAD_RIGHT_TRIGGER] = RIGHT_TRIGGER,
};

static const char *skip_separators(const char *name)
{
    while (*name == '_' || *name == '-' || *name == ' ')
        name++;
    return name;
}

static bool is_spelled(const char *name, const char *spelling)
{
    for (;; name++, spelling++) {
        name = skip_separators(name);
        spelling = skip_separators(spelling);
        if (ascii_lower(*name) != *spelling) return false;
        if (!*name) return true;
    }
}

static int find(Spellings *table, int count, const char *name)
{
    for (int code = 1; code < count; code++)
        for (int i = 0; i < MOST_SPELLINGS && table[code][i]; i++)
            if (is_spelled(name, table[code][i])) return code;
    return 0;
}

static bool fail_on(Spellings *table, int count, const char *what, const char *name, Error *error)
{
    Suggestion suggestion = suggestion_for(name);
    for (int code = 1; code < count; code++)
        for (int i = 0; i < MOST_SPELLINGS && table[code][i]; i++)
            suggestion_offer(&suggestion, table[code][i]);
    error_set(error, "unknown gamepad %s '%.60s'", what, name);
    return error_suggest(error, &suggestion);
}

int pad_button_from_name(const char *name)
{
    return find(BUTTONS, PAD_BUTTON_COUNT, name);
}

PadAxis pad_axis_from_name(const char *name)
{
    return (PadAxis)find(AXES, PAD_AXIS_COUNT, name);
}

const char *pad_button_name(int button)
{
    return BUTTONS[button][0];
}

const char *pad_axis_name(PadAxis axis)
{
    return AXES[axis][0];
}

bool pad_fail_on_button(const char *name, Error *error)
{
    PadAxis axis = pad_axis_from_name(name);
    if (!axis) return fail_on(BUTTONS, PAD_BUTTON_COUNT, "button", name, error);
    int negative = PAD_FIRST_ANALOG_BUTTON + 2 * ((int)axis - PAD_LEFT_X);
    return error_set(error, "'%.60s' is an axis; its two directions are '%s' and '%s'", name,
                     pad_button_name(negative), pad_button_name(negative + 1));
}

bool pad_fail_on_axis(const char *name, Error *error)
{
    return fail_on(AXES, PAD_AXIS_COUNT, "axis", name, error);
}
