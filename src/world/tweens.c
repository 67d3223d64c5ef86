// The tweens that are running: who holds which field, and moving them on in each frame.
#include <inttypes.h>
#include <stdio.h>

#include "tween_parts.h"
#include "world/callbacks.h"
#include "world/game.h"
#include "world/overdue.h"
#include "world/scheduler.h"

struct Tweens {
    ARRAY(Tween *) running; // In order of creation. Ended ones and steps leave after the next pass.
    Map holders;            // The tween that holds each field, by field_id.
    Map by_target;          // A List of the tweens of each target.
};

static Tweens *tweens_of(lua_State *L)
{
    Game *game = game_of(L);
    if (!game->tweens) game->tweens = mem_alloc(sizeof *game->tweens);
    return game->tweens;
}

void tweens_destroy(Tweens *tweens)
{
    if (!tweens) return;
    ARRAY_FREE(tweens->running);
    map_free(&tweens->holders, NULL);
    map_free(&tweens->by_target, free);
    free(tweens);
}

// Holding fields

// Each word is spread over all the bits, so a clash is as good as impossible.
static uint64_t field_id(const Tween *tween, const TweenField *field)
{
    const uint64_t words[] = {(uintptr_t)tween->target, (uintptr_t)field->key.name,
                              (uint64_t)field->key.index, (uintptr_t)field->part.name,
                              (uint64_t)field->part.index};
    uint64_t id = field->has_part;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        id = (id ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
        id ^= id >> 32;
    }
    return id ? id : 1;
}

static void release_field(Tween *tween, TweenField *field)
{
    if (field->released || tween->ended) return;
    field->released = true;
    for (Tween *level = tween; level; level = level->parent)
        if (--level->live_fields == 0 && !level->parent) level->ended = true;
}

// A tween that goes away from a value and comes back to it passes that value on to another of its
// kind. So a flash or a shake that is restarted halfway still ends where the first one began.
static void inherit_home(const Tween *heir, TweenField *field, const Tween *former,
                         const TweenField *held)
{
    if (!former->measured || former->parent || held->released) return;
    bool was_from = former->mode == TWEEN_FROM, is_from = heir->mode == TWEEN_FROM;
    if (was_from == former->yoyo || is_from == heir->yoyo) return;
    field->has_home = true;
    field->home = was_from ? held->to : held->home;
    field->whole_home = was_from ? held->whole_to : held->whole_home;
}

// Takes a field from each step that has it in the holder's sequence.
static void take_from(Tweens *tweens, Tween *holder, const Tween *heir, TweenField *field)
{
    const Tween *root = tween_root(holder);
    const List *rivals = map_get_id(&tweens->by_target, (uintptr_t)holder->target);
    for (Link *link = holder->parent ? rivals->first : &holder->in_target; link;
         link = holder->parent ? link->next : NULL) {
        Tween *rival = LIST_ITEM(link, Tween, in_target);
        for (size_t i = 0; tween_root(rival) == root && i < rival->field_count; i++) {
            if (!tween_fields_match(&rival->fields[i], field)) continue;
            inherit_home(heir, field, rival, &rival->fields[i]);
            release_field(rival, &rival->fields[i]);
        }
    }
}

static void hold_fields(Tweens *tweens, Tween *tween)
{
    for (size_t i = 0; i < tween->field_count && !tween->ended; i++) {
        TweenField *field = &tween->fields[i];
        if (field->released) continue;
        Tween *holder = map_get_id(&tweens->holders, field_id(tween, field));
        if (holder && !tween_root(holder)->ended && tween_root(holder) != tween_root(tween))
            take_from(tweens, holder, tween, field);
        map_put_id(&tweens->holders, field_id(tween, field), tween);
    }
}

static void forget(Tweens *tweens, Tween *tween)
{
    if (!tween->target) return;
    for (size_t i = 0; i < tween->field_count; i++) {
        uint64_t id = field_id(tween, &tween->fields[i]);
        if (map_get_id(&tweens->holders, id) == tween) map_remove_id(&tweens->holders, id);
    }
    List *list = map_get_id(&tweens->by_target, (uintptr_t)tween->target);
    list_remove(list, &tween->in_target);
    if (list->first) return;
    map_remove_id(&tweens->by_target, (uintptr_t)tween->target);
    free(list);
}

// Visits the tween on top of the stack and every step in it, and pops it. Runs no script.
static void visit_steps(lua_State *L, void (*visit)(Tweens *tweens, Tween *tween))
{
    Tween *tween = lua_touserdata(L, -1);
    visit(tweens_of(L), tween);
    if (tween->is_sequence) {
        luaL_checkstack(L, 2, "tween");
        lua_getiuservalue(L, -1, TWEEN_SUBJECT);
        for (lua_Integer i = 1; lua_rawgeti(L, -1, i) != LUA_TNIL; i++)
            visit_steps(L, visit);
        lua_pop(L, 2);
    }
    lua_pop(L, 1);
}

static void hold_all_fields(lua_State *L, Tween *root)
{
    if (root->holding) return;
    root->holding = true;
    lua_rawgeti(L, LUA_REGISTRYINDEX, root->ref);
    visit_steps(L, hold_fields);
}

void tweens_stop_target(lua_State *L, int target, int key)
{
    const List *list = map_get_id(&tweens_of(L)->by_target, (uintptr_t)lua_topointer(L, target));
    for (Link *link = list ? list->first : NULL; link; link = link->next) {
        Tween *tween = LIST_ITEM(link, Tween, in_target);
        for (size_t i = 0; i < tween->field_count; i++)
            if (lua_isnil(L, key) || tween_field_is_named(L, &tween->fields[i], target, key))
                release_field(tween, &tween->fields[i]);
    }
}

// Starting and ending

void tween_start(lua_State *L, int index)
{
    Game *game = game_of(L);
    Tweens *tweens = tweens_of(L);
    Tween *tween = lua_touserdata(L, index);
    lua_pushvalue(L, index);
    tween->ref = luaL_ref(L, LUA_REGISTRYINDEX);
    ARRAY_PUSH(tweens->running, tween);
    tween->birth_frame = game->frame;
    if (game->world.caller.component) tween->maker = game->world.caller.component->handle;
    const Actor *caller = calling_actor(&game->world);
    if (caller && handle_is_null(tween->owner)) tween->owner = caller->handle;
    if (!tween->target) return;

    List *list = map_get_id(&tweens->by_target, (uintptr_t)tween->target);
    if (!list)
        map_put_id(&tweens->by_target, (uintptr_t)tween->target, list = mem_alloc(sizeof *list));
    list_append(list, &tween->in_target);
    if (tween->mode != TWEEN_FROM) return;
    // Shown at once, or the goal would be seen for a frame, or for the whole delay.
    hold_all_fields(L, tween);
    lua_getiuservalue(L, index, TWEEN_SUBJECT);
    tween_measure(L, tween, lua_gettop(L));
    tween_write(L, tween, lua_gettop(L), 0, true);
    lua_pop(L, 1);
}

bool tween_is_running(const World *world, Tween *tween)
{
    const Tween *root = tween_root(tween);
    const Actor *owner = pool_get(&world->actors, root->owner);
    if (!handle_is_null(root->owner) && (!owner || owner->destroyed)) return false;
    return !root->ended && !tween_target_is_gone(world, root);
}

typedef struct {
    char text[32];
} EndEvent;

// Coroutines wait for a tween as for an event. No two running tweens have the same reference.
static EndEvent end_event(const Tween *root)
{
    EndEvent name;
    snprintf(name.text, sizeof name.text, "\x01tween %d", root->ref);
    return name;
}

void tween_await(lua_State *L, Tween *tween)
{
    Tween *root = tween_root(tween);
    scheduler_wait_event(L, end_event(root).text);
    root->awaited = true;
}

static void wake_waiters(lua_State *L, Tween *root)
{
    if (!root->awaited) return;
    root->awaited = false;
    lua_pushboolean(L, root->completed);
    scheduler_wake_waiters(L, end_event(root).text, lua_gettop(L),
                           world_of(L)->scheduler.next_serial);
    lua_pop(L, 1);
}

// Running

static int seek_to_elapsed(lua_State *L)
{
    tween_seek(L, 1, ((const Tween *)lua_touserdata(L, 1))->elapsed, true);
    return 0;
}

// The tween acts in the name of its actor, but it is the maker that gets disabled for an endless
// loop, or it might start another in every frame.
static bool call_seek(lua_State *L, const Tween *root)
{
    World *world = world_of(L);
    Caller outer = world->caller;
    world->caller = (Caller){.callback = "<tween>", .actor = pool_get(&world->actors, root->owner)};
    lua_pushcfunction(L, seek_to_elapsed);
    lua_rawgeti(L, LUA_REGISTRYINDEX, root->ref);
    bool ok = script_call(L, 1, 0);
    if (!ok) {
        if (overdue_stopped_call(L))
            world->caller.component = pool_get(&world->components, root->maker);
        callbacks_report_failure(L);
    }
    world->caller = outer;
    return ok;
}

// An error ends the tween.
static void show(lua_State *L, Tween *root)
{
    root->fresh = false;
    if (root->elapsed < root->delay - TWEEN_TOLERANCE) return;
    hold_all_fields(L, root);
    root->active = true;
    if (!call_seek(L, root)) root->ended = true;
    root->active = false;
}

void tween_finish(lua_State *L, int index)
{
    Tween *root = tween_root(lua_touserdata(L, index));
    if (!tween_is_running(world_of(L), root)) return;
    if (isinf(root->loops)) {
        double loop = root->duration * (root->yoyo ? 2 : 1);
        root->loops = floor(fmax(root->elapsed - root->delay, 0) / loop) + 1;
    }
    root->elapsed = tween_length(root);
    if (!root->active) show(L, root); // Or else in the next frame.
}

static bool can_move(const World *world, Tween *tween)
{
    if (tween->parent || !tween_is_running(world, tween)) return false;
    const Actor *owner = pool_get(&world->actors, tween->owner);
    return owner ? !is_paused(world, owner) : !world->time.pace.paused;
}

static void advance(lua_State *L, Tween *tween)
{
    const Game *game = game_of(L);
    if (can_move(&game->world, tween)) {
        if (tween->birth_frame != game->frame)
            tween->elapsed += game_step(game, pool_get(&game->world.actors, tween->owner));
        show(L, tween);
    }
    if (tween->parent || tween_is_running(&game->world, tween)) return;
    tween->ended = true;
    wake_waiters(L, tween);
}

// One that still has waiters to tell stays until the next pass.
static void sweep(lua_State *L, Tweens *tweens)
{
    size_t kept = 0;
    for (size_t i = 0; i < tweens->running.count; i++) {
        Tween *tween = tweens->running.items[i];
        if (!tween->parent && (!tween->ended || tween->awaited)) {
            tweens->running.items[kept++] = tween;
            continue;
        }
        if (!tween->parent) {
            tween->fresh = false;
            lua_rawgeti(L, LUA_REGISTRYINDEX, tween->ref);
            visit_steps(L, forget);
        }
        luaL_unref(L, LUA_REGISTRYINDEX, tween->ref);
    }
    tweens->running.count = kept;
}

void tweens_run(lua_State *L)
{
    Tweens *tweens = game_of(L)->tweens;
    if (!tweens) return;
    size_t count = tweens->running.count;
    // Newcomers take their fields first, so that they start from what their makers last saw.
    for (size_t i = 0; i < count; i++) {
        Tween *tween = tweens->running.items[i];
        if (tween->fresh && tween->delay == 0 && can_move(world_of(L), tween))
            hold_all_fields(L, tween);
    }
    for (size_t i = 0; i < count; i++)
        advance(L, tweens->running.items[i]);
    sweep(L, tweens);
}
