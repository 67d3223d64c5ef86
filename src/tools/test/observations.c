// The functions of Test that look at the game: its actors, what it printed and what it drew.
#include <string.h>

#include "base/number_text.h"
#include "comparison.h"
#include "script/values.h"
#include "trial.h"
#include "world/actor.h"
#include "world/types.h"

#define DRAW_TOLERANCE 0.001

enum { MOST_LISTED = 8 };

static const Actor *find_actor(lua_State *L, const char *name)
{
    const World *world = world_of(L);
    const ActorName *found = map_get(&world->names, name);
    if (found && found->actors.first) return LIST_ITEM(found->actors.first, Actor, in_name);

    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < world->names.capacity; i++) {
        const ActorName *other = world->names.entries[i].value;
        if (other && other->actors.first) suggestion_offer(&suggestion, other->text);
    }
    Error error;
    error_set(&error, "there is no actor named '%.60s'", name);
    error_suggest(&error, &suggestion);
    trial_fail(L, 0, "%s", error.message);
}

static int find(lua_State *L)
{
    trial_running(L);
    const char *name = luaL_checkstring(L, 1), *type_name = luaL_optstring(L, 2, NULL);
    const Actor *actor = find_actor(L, name);
    push_actor(L, actor);
    if (!type_name) return 1;
    const ComponentType *type = types_find(world_of(L), type_name);
    ComponentWalk walk = component_walk_start(L, lua_gettop(L));
    if (type && component_walk_to_type(L, &walk, type)) return 1;

    Suggestion suggestion = suggestion_for(type_name);
    for (const Component *component = actor->components; component; component = component->next)
        if (!component->removed) suggestion_offer(&suggestion, component->type->name);
    Error error;
    error_set(&error, "actor '%.60s' has no %.60s", name, type_name);
    error_suggest(&error, &suggestion);
    trial_fail(L, 0, "%s", error.message);
}

// Pushes an array of the lines on standard output so far.
static int get_printed(lua_State *L)
{
    Trial *trial = trial_running(L);
    free(trial->printed.data);
    trial->printed = (Bytes){0};
    fflush(stdout);
    Error error;
    if (!file_read(trial->plan.output_path, &trial->printed, &error)) script_raise(L, &error);
    lua_newtable(L);
    const char *line = trial->printed.data, *end = line + trial->printed.size;
    for (lua_Integer number = 1; line < end; number++) {
        const char *stop = memchr(line, '\n', (size_t)(end - line));
        if (!stop) stop = end;
        lua_pushlstring(L, line, (size_t)(stop - line));
        lua_rawseti(L, -2, number);
        line = stop + 1;
    }
    return 1;
}

static bool was_printed(lua_State *L)
{
    trial_asserting(L);
    luaL_checkstring(L, 1);
    lua_settop(L, 1);
    get_printed(L);
    for (lua_Integer i = 1; lua_rawgeti(L, 2, i) != LUA_TNIL; i++, lua_pop(L, 1))
        if (lua_rawequal(L, 1, -1)) return true;
    return false;
}

static int printed(lua_State *L)
{
    if (!was_printed(L)) trial_fail(L, 0, "the line %s was not printed", push_spelling(L, 1));
    return 0;
}

static int not_printed(lua_State *L)
{
    if (was_printed(L)) trial_fail(L, 0, "the line %s was printed", push_spelling(L, 1));
    return 0;
}

// Pushes the last frame's draw log, as an array of tables.
static void push_draw_log(lua_State *L)
{
    Trial *trial = trial_running(L);
    Game *game = game_of(L);
    if (game->frame == 0) luaL_error(L, "no frame has been drawn yet; call Test.Step first");
    Text log = {0};
    ARRAY_PUSH(log, '[');
    draw_queue_sort(&game->renderer.queue);
    draw_queue_log(&game->renderer.queue, game->frame - 1, &log);
    for (size_t i = 0; i < log.count; i++)
        if (log.items[i] == '\n') log.items[i] = ',';
    ARRAY_PUSH(log, ']');

    json_free(&trial->draws);
    Error error;
    if (!json_parse(&trial->draws, "the draw log", text_take(&log), &error))
        script_raise(L, &error);
    push_json(L, &trial->draws, trial->draws.root);
}

// A misspelt field would match nothing, and so let NotDrawn pass.
static void check_field_name(lua_State *L, const JsonFile *draws, const char *name)
{
    static const char *const USUAL[] = {"layer",   "image",    "text",       "x",        "y",
                                        "actor",   "color",    "order",      "size",     "region",
                                        "scale_x", "scale_y",  "pivot_x",    "pivot_y",  "shape",
                                        "frame",   "rotation", "blend_mode", "particles"};
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < COUNT_OF(USUAL); i++) {
        if (strcmp(USUAL[i], name) == 0) return;
        suggestion_offer(&suggestion, USUAL[i]);
    }
    JSON_EACH (draw, draws->root) {
        if (json_member(draw, name)) return;
    }
    Error error;
    error_set(&error, "no draw has a field '%.60s'", name);
    error_suggest(&error, &suggestion);
    script_raise(L, &error);
}

// The filter is at index 1.
static bool draw_matches(lua_State *L, int draw)
{
    int top = lua_gettop(L);
    bool matches = true;
    if (lua_type(L, 1) == LUA_TSTRING) {
        lua_getfield(L, draw, "image");
        lua_getfield(L, draw, "text");
        matches = lua_rawequal(L, 1, -1) || lua_rawequal(L, 1, -2);
    } else if (lua_istable(L, 1)) {
        for (lua_pushnil(L); matches && lua_next(L, 1); lua_pop(L, 2)) {
            lua_pushvalue(L, top + 1);
            lua_rawget(L, draw);
            matches = values_match(L, top + 3, top + 2, DRAW_TOLERANCE, NULL);
        }
    }
    lua_settop(L, top);
    return matches;
}

// Leaves the filter, all the draws, and those that match.
static int get_draws(lua_State *L)
{
    lua_settop(L, 1);
    luaL_argexpected(L, lua_isnil(L, 1) || lua_istable(L, 1) || lua_type(L, 1) == LUA_TSTRING, 1,
                     "string or table");
    push_draw_log(L);
    if (lua_istable(L, 1))
        for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1))
            check_field_name(L, &trial_of(L)->draws,
                             lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "?");
    lua_newtable(L);
    lua_Integer count = 0;
    for (lua_Integer i = 1; lua_rawgeti(L, 2, i) != LUA_TNIL; i++, lua_settop(L, 3))
        if (draw_matches(L, 4)) lua_rawseti(L, 3, ++count);
    lua_settop(L, 3);
    return 1;
}

static void append_draw(Error *error, const cJSON *draw)
{
    static const char *const NAMING[] = {"image", "text", "shape", "light", "particles", "layer"};
    const cJSON *subject = NULL;
    for (size_t i = 0; !subject && i < COUNT_OF(NAMING); i++)
        subject = json_member(draw, NAMING[i]);
    const cJSON *x = json_member(draw, "x"), *y = json_member(draw, "y");
    error_append(error, "\n    %s", subject->string);
    if (cJSON_IsString(subject)) error_append(error, " \"%.60s\"", subject->valuestring);
    error_append(error, " at %s, %s", NUMBER_TEXT(x ? x->valuedouble : 0),
                 NUMBER_TEXT(y ? y->valuedouble : 0));
}

// Lists the draws of the kind that the filter is after.
static _Noreturn void fail_as_not_drawn(lua_State *L)
{
    Error error;
    error_set(&error, "%s was not drawn in frame %d", push_spelling(L, 1),
              (int)game_of(L)->frame - 1);
    bool is_name = !lua_istable(L, 1);
    bool images = is_name || push_field_raw(L, 1, "text") == LUA_TNIL;
    bool texts = is_name || push_field_raw(L, 1, "image") == LUA_TNIL;
    int count = 0;
    for (int listing_texts = 1; listing_texts >= 0; listing_texts--) {
        JSON_EACH (draw, trial_of(L)->draws.root) {
            bool is_text = json_member(draw, "text") != NULL;
            if (is_text != listing_texts || !(is_text ? texts : images)) continue;
            if (count == 0) error_append(&error, ", which has:");
            if (count++ < MOST_LISTED) append_draw(&error, draw);
        }
    }
    if (count > MOST_LISTED) error_append(&error, "\n    and %d more", count - MOST_LISTED);
    trial_fail(L, 0, "%s", error.message);
}

// Pushes the first draw that matches, or nil.
static bool was_drawn(lua_State *L)
{
    trial_asserting(L);
    luaL_argexpected(L, !lua_isnoneornil(L, 1), 1, "string or table");
    get_draws(L);
    return lua_rawgeti(L, -1, 1) != LUA_TNIL;
}

static int drawn(lua_State *L)
{
    if (!was_drawn(L)) fail_as_not_drawn(L);
    return 1;
}

static int not_drawn(lua_State *L)
{
    if (was_drawn(L))
        trial_fail(L, 0, "%s was drawn in frame %d", push_spelling(L, 1),
                   (int)game_of(L)->frame - 1);
    return 0;
}

const luaL_Reg TEST_OBSERVATIONS[] = {
    {"Find", find},          {"GetPrinted", get_printed},
    {"Printed", printed},    {"NotPrinted", not_printed},
    {"GetDraws", get_draws}, {"Drawn", drawn},
    {"NotDrawn", not_drawn}, {0},
};
