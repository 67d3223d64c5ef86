#include "app/options.h"

#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "lockstep_options.h"
#include "platform/files.h"
#include "platform/workers.h"

typedef struct {
    const char *name;
    const char *value_name; // NULL for a flag.
    const char *help;
    size_t offset; // Of the bool or string that it sets, unless it has `read`.
    bool (*read)(Options *options, const char *value, Error *error);
    bool tool_only; // A run does not take it.
} Option;

bool read_int_option(const char *name, const char *value, int low, int high, int *field,
                     Error *error)
{
    int64_t number;
    if (!string_to_integer(value, &number) || number < low || number > high)
        return error_set(error, "%s needs a number from %d to %d, not '%s'", name, low, high,
                         value);
    *field = (int)number;
    return true;
}

static bool read_frames(Options *options, const char *value, Error *error)
{
    return (string_to_integer(value, &options->frames) && options->frames >= 0) ||
           error_set(error, "--frames needs a whole number from 0 up, not '%s'", value);
}

static bool read_threads(Options *options, const char *value, Error *error)
{
    return read_int_option("--threads", value, 1, MOST_THREADS, &options->thread_count, error);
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

static bool read_limit(Options *options, const char *value, Error *error)
{
    return limits_pin(&options->limits, value, error);
}

static bool read_timeout(Options *options, const char *value, Error *error)
{
    return (string_to_number(value, &options->timeout) && options->timeout > 0 &&
            options->timeout <= 1e6) ||
           error_set(error, "--timeout needs seconds, above 0 and up to 1000000, not '%s'", value);
}

static bool read_mod(Options *options, const char *value, Error *error)
{
    (void)error;
    ARRAY_PUSH(options->mods, value);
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
    {"--record", "FILE", "write all that --replay needs to repeat this run", FIELD(record)},
    {"--host", "[ADDRESS:]PORT", "host a lockstep game; the address is 127.0.0.1 if left out",
     .read = read_host},
    {"--join", "ADDRESS:PORT", "join a lockstep game", .read = read_join},
    {"--players", "N", "host: wait until there are N players, not 2", .read = read_players},
    {"--input-delay", "N", "host: send input N frames ahead", .read = read_input_delay},
    {"--keyboard-pad", NULL, "host: let the keys stand in for a pad, as a guest's do",
     FIELD(lockstep.keyboard_pad)},
    {"--pad", "N", "lockstep: play as this pad", .read = read_pad},
    {"--peer-timeout", "SECONDS", "lockstep: give up on a silent player, not after 30",
     .read = read_peer_timeout},
    {"--local-input", "FILE", "lockstep: take this player's input from a replay file",
     FIELD(local_input)},
    {"--screenshot", "FRAME:FILE", "save a frame as a PNG; may be repeated",
     .read = read_screenshot},
    {"--draw-log", "FILE", "log each draw request as JSON; - is standard output", FIELD(draw_log)},
    {"--stats", "FILE", "write frame times as JSON on exit", FIELD(stats)},
    {"--profile", "FILE", "write a Chrome trace (Shift+F3 shows the profiler)", FIELD(profile)},
    {"--watch", NULL, "reload scripts, scenes and assets as they are saved", FIELD(watch)},
    {"--debug-physics", NULL, "draw the outlines of bodies and joints", FIELD(debug_physics)},
    {"--threads", "N", "share heavy work among at most N threads", .read = read_threads},
    {"--strict", NULL, "end with exit code 1 at the first script error", FIELD(strict)},
    {"--save-dir", "DIR", "keep saved files here", FIELD(save_directory)},
    {"--limit", "NAME=VALUE", "set a limit, such as callback_seconds; may be repeated",
     .read = read_limit},
    {"--mod", "PATH", "lay a folder or archive over the game; may be repeated", .read = read_mod},
    {"--no-network", NULL, "open no socket, whatever the game asks for", FIELD(no_network)},
    {"--no-mods", NULL, "leave out the mods in mods/", FIELD(no_mods)},
    {"--trust", NULL, "give scripts all of Lua's library and the file system", FIELD(trusted)},
    {"--filter", "TEXT", "test: only those with TEXT in their name", FIELD(filter),
     .tool_only = true},
    {"--update", NULL, "test: store screenshots that differ", FIELD(update), .tool_only = true},
    {"--junit", "FILE", "test: write the results as JUnit XML", FIELD(junit), .tool_only = true},
    {"--timeout", "SECONDS", "test: real time allowed for each", .read = read_timeout,
     .tool_only = true},
    {"--verbose", NULL, "test: show all that the game prints", FIELD(verbose), .tool_only = true},
    {"--output", "FILE", "pack: where to write; -o for short", FIELD(output), .tool_only = true},
    {"--standalone", NULL, "pack: make a folder that needs no engine", FIELD(standalone),
     .tool_only = true},
    {"--help", NULL, "show this text", FIELD(help)},
    {"--version", NULL, "show the versions of the engine and its libraries", FIELD(version)},
};

static const Option *find_option(const char *argument, Error *error)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    Suggestion suggestion = suggestion_for(name);
    const char *full = strcmp(name, "-h") == 0   ? "--help"
                       : strcmp(name, "-o") == 0 ? "--output"
                                                 : name;
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(OPTIONS[i].name, full) == 0) return &OPTIONS[i];
        suggestion_offer(&suggestion, OPTIONS[i].name);
    }
    error_set(error, "unknown option %s", name);
    error_suggest(error, &suggestion);
    return NULL;
}

static bool takes(const Command *command, const Option *option)
{
    if (option->offset == offsetof(Options, help) || option->offset == offsetof(Options, version))
        return true;
    if (!command->options) return !option->tool_only;
    char word[64];
    snprintf(word, sizeof word, "%s ", option->name);
    return strstr(command->options, word);
}

// Reads the option at `*next`, and steps over it and its value.
static bool read_option(Options *options, char *const **next, char *const *end, Error *error)
{
    const char *argument = *(*next)++;
    const Option *option = find_option(argument, error);
    if (!option) return false;
    if (!takes(options->command, option))
        return error_set(error, "%s is not an option of %s%s", option->name,
                         *options->command->name ? "engine " : "a run", options->command->name);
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

static bool holds_a_game(const char *folder)
{
    char *direct = string_format("%s/game.config", folder);
    char *inner = string_format("%s/resources/game.config", folder);
    bool holds = file_kind(direct) == FILE_REGULAR || file_kind(inner) == FILE_REGULAR;
    free(direct);
    free(inner);
    return holds;
}

static bool parse_arguments(Options *options, char *const *next, char *const *end, Error *error)
{
    while (next < end) {
        if (**next == '-') {
            if (!read_option(options, &next, end, error)) return false;
        } else if (options->game) {
            return error_set(error, "one game at a time: both '%s' and '%s' were given",
                             options->game, *next);
        } else {
            options->game = *next++;
        }
    }
    return true;
}

// `engine test` plays a game in a folder named test, if only a run's options follow.
static bool names_a_game(char *const *first, char *const *end)
{
    for (char *const *next = first + 1; next < end; next++) {
        Error error;
        const Option *option = find_option(*next, &error);
        if (!option || option->tool_only) return false;
        if (option->value_name && !strchr(*next, '=') && next + 1 < end) next++;
    }
    return holds_a_game(*first);
}

bool options_parse(Options *options, int argc, char *const *argv, Error *error)
{
    *options = (Options){.command = COMMANDS, .frames = INT64_MAX, .limits = limits_default()};
    options->lockstep = LOCKSTEP_PLAN_DEFAULT;
    char *const *first = argv + 1, *const *end = argv + argc;
    for (const Command *tool = COMMANDS + 1; tool->name && first < end; tool++) {
        if (strcmp(tool->name, *first) != 0 || names_a_game(first, end)) continue;
        options->command = tool;
        first++;
        break;
    }
    if (!parse_arguments(options, first, end, error)) return false;
    if (!check_lockstep_options(options, error)) return false;
    if (options->trusted && options->mods.count > 0)
        return error_set(error, "mods run in the sandbox, so --mod cannot go with --trust");
    if (options->game || options->help || options->version) return true;
    options->game = "resources/";
    return options->command->operand[0] == '[' ||
           error_set(error, "usage: engine %s %s", options->command->name,
                     options->command->operand);
}

void options_free(Options *options)
{
    ARRAY_FREE(options->screenshots);
    ARRAY_FREE(options->mods);
}

void options_print_help(void)
{
    for (const Command *command = COMMANDS; command->name; command++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s%s%s", command->name, *command->name ? " " : "",
                 command->operand);
        printf("%-6s engine %-24s %s\n", command == COMMANDS ? "usage:" : "", usage, command->help);
    }
    printf("\nGAME is a game folder, a folder that holds resources/, or a packed game.\n"
           "The default is resources/.\n\n");
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        printf("  %s %-*s %s\n", option->name, 24 - (int)strlen(option->name),
               option->value_name ? option->value_name : "", option->help);
    }
    printf("\nExit code: 0 when the game ends, 1 when it cannot start or --strict finds an error,\n"
           "2 when the command line is wrong.\n");
}
