#include "world/tasks.h"

#include "world/callbacks.h"
#include "world/overdue.h"

static Task *find_task(lua_State *L, size_t phase, int function)
{
    World *world = world_of(L);
    const void *identity = lua_topointer(L, function);
    for (size_t i = 0; i < world->tasks.count; i++) {
        Task *task = &world->tasks.items[i];
        if (task->phase == phase && task->identity == identity) return task;
    }
    return NULL;
}

void tasks_add(lua_State *L, size_t phase, int function)
{
    if (find_task(L, phase, function)) return;
    lua_pushvalue(L, function);
    Task task = {phase, lua_topointer(L, function), luaL_ref(L, LUA_REGISTRYINDEX)};
    ARRAY_PUSH(world_of(L)->tasks, task);
}

// The entry stays until tasks_run is done with the list.
static void drop(lua_State *L, Task *task)
{
    if (!task || !task->identity) return;
    luaL_unref(L, LUA_REGISTRYINDEX, task->ref);
    task->identity = NULL;
}

void tasks_remove(lua_State *L, size_t phase, int function)
{
    drop(L, find_task(L, phase, function));
}

void tasks_run(lua_State *L, size_t phase)
{
    World *world = world_of(L);
    for (size_t i = 0, count = world->tasks.count; i < count; i++) {
        const Task *task = &world->tasks.items[i];
        if (task->phase != phase || !task->identity) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, task->ref);
        if (!callbacks_call_as(L, (Caller){.callback = "<task>"}, 0) && overdue_stopped_call(L))
            drop(L, &world->tasks.items[i]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < world->tasks.count; i++)
        if (world->tasks.items[i].identity) world->tasks.items[kept++] = world->tasks.items[i];
    world->tasks.count = kept;
}

void tasks_notice_swap(lua_State *L)
{
    World *world = world_of(L);
    for (size_t i = 0; i < world->tasks.count; i++) {
        Task *task = &world->tasks.items[i];
        if (!task->identity) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, task->ref);
        task->identity = lua_topointer(L, -1);
        lua_pop(L, 1);
    }
}
