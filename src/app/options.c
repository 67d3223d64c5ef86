#include "app/options.h"

#include <stdio.h>
#include <string.h>

#include "platform/workers.h"

typedef struct {
    const char *name;
    const char *value_name; // NULL for a flag.
    const char *help;
    size_t offset; // Of the bool or string that it sets, unless it has `read`.
    bool (*read)(Options *options, const char *value, Error *error);
} Option;

static bool read_frames(Options *options, const char *value, Error *error)
{
    return (string_to_integer(value, &options->frames) && options->frames >= 0) ||
           error_set(error, "--frames needs a whole number from 0 up, not '%s'", value);
}

static bool read_threads(Options *options, const char *value, Error *error)
{
    int64_t count;
    if (!string_to_integer(value, &count) || count < 1 || count > MOST_THREADS)
        return error_set(error, "--threads needs a number from 1 to %d, not '%s'", MOST_THREADS,
                         value);
    options->thread_count = (int)count;
    return true;
}

static bool read_seed(Options *options, const char *value, Error *error)
{
    options->has_seed = true;
    return string_to_integer(value, &options->seed) ||
           error_set(error, "--seed needs a whole number, not '%s'", value);
}

static bool read_screenshot(Options *options, const char *value, Error *error)
{
    size_t digits = strspn(value, "0123456789");
    if (digits == 0 || value[digits] != ':' || !value[digits + 1])
        return error_set(error, "--screenshot needs FRAME:FILE, as in 60:shot.png, not '%s'",
                         value);
    ARRAY_PUSH(options->screenshots, (Screenshot){strtoll(value, NULL, 10), value + digits + 1});
    return true;
}

#define FIELD(name) .offset = offsetof(Options, name)

static const Option OPTIONS[] = {
    {"--headless", NULL, "no window, no sound and no waiting between frames", FIELD(headless)},
    {"--frames", "N", "stop after N frames", .read = read_frames},
    {"--uncapped", NULL, "in a window, run as fast as possible", FIELD(uncapped)},
    {"--fullscreen", NULL, "fill the display (Alt+Enter switches)", FIELD(fullscreen)},
    {"--scene", "NAME", "start in this scene", FIELD(scene)},
    {"--seed", "N", "seed math.random", .read = read_seed},
    {"--replay", "FILE", "take input from FILE, not from the devices", FIELD(replay)},
    {"--screenshot", "FRAME:FILE", "save a frame as a PNG; may be repeated",
     .read = read_screenshot},
    {"--draw-log", "FILE", "log each draw request as JSON; - is standard output", FIELD(draw_log)},
    {"--stats", "FILE", "write frame times as JSON on exit", FIELD(stats)},
    {"--debug-physics", NULL, "draw the outlines of bodies and joints", FIELD(debug_physics)},
    {"--threads", "N", "share heavy work among at most N threads", .read = read_threads},
    {"--strict", NULL, "end with exit code 1 at the first script error", FIELD(strict)},
    {"--save-dir", "DIR", "keep saved files here", FIELD(save_directory)},
    {"--trust", NULL, "give scripts all of Lua's library and the file system", FIELD(trusted)},
    {"--help", NULL, "show this text", FIELD(help)},
    {"--version", NULL, "show the versions of the engine and its libraries", FIELD(version)},
};

static const Option *find_option(const char *argument, Error *error)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(OPTIONS[i].name, strcmp(name, "-h") == 0 ? "--help" : name) == 0)
            return &OPTIONS[i];
        suggestion_offer(&suggestion, OPTIONS[i].name);
    }
    error_set(error, "unknown option %s", name);
    error_suggest(error, &suggestion);
    return NULL;
}

// Reads the option at `*next`, and steps over it and its value.
static bool read_option(Options *options, char *const **next, char *const *end, Error *error)
{
    const char *argument = *(*next)++;
    const Option *option = find_option(argument, error);
    if (!option) return false;
    void *field = (char *)options + option->offset;
    const char *equals = strchr(argument, '='), *value = equals ? equals + 1 : NULL;
    if (!option->value_name) {
        *(bool *)field = true;
        return !value || error_set(error, "%s takes no value", option->name);
    }

    if (!value && *next < end && !string_starts_with(**next, "--")) value = *(*next)++;
    if (!value || !*value)
        return error_set(error, "%s needs a value, as in %s %s", option->name, option->name,
                         option->value_name);
    if (option->read) return option->read(options, value, error);
    *(const char **)field = value;
    return true;
}

bool options_parse(Options *options, int argc, char *const *argv, Error *error)
{
    *options = (Options){.frames = INT64_MAX};
    for (char *const *next = argv + 1, *const *end = argv + argc; next < end;) {
        if (**next == '-') {
            if (!read_option(options, &next, end, error)) return false;
        } else if (options->game) {
            return error_set(error, "one game at a time: both '%s' and '%s' were given",
                             options->game, *next);
        } else {
            options->game = *next++;
        }
    }
    if (!options->game) options->game = "resources/";
    return true;
}

void options_free(Options *options)
{
    ARRAY_FREE(options->screenshots);
}

void options_print_help(void)
{
    printf("usage: engine [GAME] [options]\n\n"
           "Plays a game. GAME is a game folder, or a folder that holds resources/.\n"
           "The default is resources/.\n\n");
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        printf("  %s %-*s %s\n", option->name, 24 - (int)strlen(option->name),
               option->value_name ? option->value_name : "", option->help);
    }
    printf("\nExit code: 0 when the game ends, 1 when it cannot start or --strict finds an error,\n"
           "2 when the command line is wrong.\n");
}
