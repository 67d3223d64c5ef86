#include "base/limits.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/number_text.h"

typedef struct {
    const char *name;
    size_t offset;
    double usual;
    double most_untrusted; // What a game may ask for by itself.
    double most;           // What the engine's own structures can take.
    bool is_time;          // A double, which 0 switches off. The others are ints from 1 up.
} Rule;

#define FIELD(name) #name, offsetof(Limits, name)

static const Rule RULES[] = {
    {FIELD(callback_seconds), 5, 60, 86400, true},
    {FIELD(lua_memory_mb), 2048, 4096, 1 << 20, false},
    {FIELD(engine_memory_mb), 4096, 8192, 1 << 20, false},
    {FIELD(file_size_mb), 512, 1024, 2047, false},
    {FIELD(unpacked_mb), 2048, 8192, 1 << 20, false},
    {FIELD(save_folder_mb), 1024, 4096, 1 << 20, false},
    {FIELD(json_depth), 100, 1000, 1000, false},
    {FIELD(image_side), LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE, false},
    {FIELD(actors), 2e6, 4e6, 1e8, false},
    {FIELD(particles), 1e7, 2e7, 5e8, false},
    {FIELD(draws), 4e6, 8e6, 1e8, false},
    {FIELD(event_depth), 128, 180, 180, false}, // Lua allows 200 calls through C.
};

static void set(Limits *limits, const Rule *rule, double value)
{
    void *field = (char *)limits + rule->offset;
    if (rule->is_time)
        *(double *)field = value;
    else
        *(int *)field = (int)value;
}

static uint32_t bit_of(const Rule *rule)
{
    return (uint32_t)1 << (rule - RULES);
}

Limits limits_default(void)
{
    Limits limits = {0};
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        set(&limits, &RULES[i], RULES[i].usual);
    return limits;
}

static const Rule *find_rule(const char *name, Error *error)
{
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        if (strcmp(RULES[i].name, name) == 0) return &RULES[i];
        suggestion_offer(&suggestion, RULES[i].name);
    }
    error_set(error, "there is no limit named '%.100s'", name);
    error_suggest(error, &suggestion);
    for (size_t i = 0; !suggestion.best[0] && i < COUNT_OF(RULES); i++)
        error_append(error, "%s%s", i ? ", " : "; the limits are ", RULES[i].name);
    return NULL;
}

static bool check_range(const Rule *rule, double value, Error *error)
{
    if (rule->is_time)
        return (value >= 0 && value <= rule->most) ||
               error_set(error, "%s must be a number from 0 (no limit) to %.0f", rule->name,
                         rule->most);
    return (value >= 1 && value <= rule->most && value == floor(value)) ||
           error_set(error, "%s must be a whole number from 1 to %.0f", rule->name, rule->most);
}

bool limits_pin(Limits *limits, const char *assignment, Error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return error_set(error, "--limit needs NAME=VALUE, as in callback_seconds=10, not '%s'",
                         assignment);
    char name[128];
    snprintf(name, sizeof name, "%.*s", (int)(equals - assignment), assignment);
    const Rule *rule = find_rule(name, error);
    if (!rule) return false;
    double value;
    if (!string_to_number(equals + 1, &value)) value = NAN;
    if (!check_range(rule, value, error)) return error_append(error, ", not '%s'", equals + 1);
    set(limits, rule, value);
    limits->pinned |= bit_of(rule);
    return true;
}

bool limits_read(Limits *limits, const JsonFile *file, const cJSON *member, bool trusted,
                 Error *error)
{
    const Rule *rule = find_rule(member->string, error);
    if (!rule) return json_locate(file, member, error);
    if (cJSON_IsNull(member)) return true;
    double value = 0;
    if (!json_read_number(file, member, -INFINITY, INFINITY, &value, error)) return false;
    if (!check_range(rule, value, error)) return json_locate(file, member, error);
    if (limits->pinned & bit_of(rule)) return true;

    bool granted = trusted || (value > 0 && value <= rule->most_untrusted);
    set(limits, rule, granted ? value : rule->most_untrusted);
    return granted || json_fail(file, member, error,
                                "%s is held at %.0f, the most that a game may ask for; run it with "
                                "--limit %s=%s or --trust to allow this",
                                rule->name, rule->most_untrusted, rule->name, NUMBER_TEXT(value));
}
