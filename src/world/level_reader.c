// Walks the records of a saved level, for checking it and for building it.
#include "level.h"
#include "world/types.h"

LevelReader level_reader_push(lua_State *L, int level)
{
    LevelReader reader = {.L = L, .level = level};
    reader.actors = state_push_table(L, level, "actors");
    reader.actor_count = (lua_Integer)lua_rawlen(L, reader.actors);
    reader.thawer = thawer_push(L, state_push_table(L, level, "shared"));
    reader.built = push_new_table(L);
    reader.kept = push_new_table(L);
    return reader;
}

static int push_record(lua_State *L, int list, lua_Integer place)
{
    if (lua_rawgeti(L, list, place) != LUA_TTABLE) luaL_error(L, "its record must be a table");
    return lua_gettop(L);
}

void level_each_component_of_actor(LevelReader *reader, RecordVisit visit)
{
    lua_State *L = reader->L;
    int list = state_push_table(L, reader->actor_record, "components");
    lua_Integer count = (lua_Integer)lua_rawlen(L, list);
    for (reader->component_place = 1; reader->component_place <= count; reader->component_place++) {
        reader->record = push_record(L, list, reader->component_place);
        visit(reader);
        lua_settop(L, list);
    }
    lua_pop(L, 1);
    reader->component_place = 0;
    reader->record = reader->actor_record;
}

static void walk(LevelReader *reader, RecordVisit visit, bool components)
{
    lua_State *L = reader->L;
    int top = lua_gettop(L);
    for (reader->actor_place = 1; reader->actor_place <= reader->actor_count;
         reader->actor_place++) {
        reader->record = reader->actor_record = push_record(L, reader->actors, reader->actor_place);
        if (components)
            level_each_component_of_actor(reader, visit);
        else
            visit(reader);
        lua_settop(L, top);
    }
    reader->actor_place = 0;
}

void level_each_actor(LevelReader *reader, RecordVisit visit)
{
    walk(reader, visit, false);
}

void level_each_component(LevelReader *reader, RecordVisit visit)
{
    walk(reader, visit, true);
}

void level_link_record(const LevelReader *reader)
{
    lua_State *L = reader->L;
    lua_pushfstring(L, reader->component_place ? LINK_COMPONENT : LINK_ACTOR, reader->actor_place,
                    reader->component_place);
    lua_insert(L, -2);
    lua_rawset(L, reader->thawer.objects);
}

void level_set_built(const LevelReader *reader, void *built, bool kept)
{
    lua_State *L = reader->L;
    lua_pushlightuserdata(L, built);
    set_entry(L, reader->built, reader->record, lua_gettop(L));
    if (kept) set_entry(L, reader->kept, reader->record, lua_gettop(L));
    lua_pop(L, 1);
}

static void *look_up(lua_State *L, int map, int record)
{
    push_entry(L, map, record);
    void *found = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return found;
}

void *level_built(const LevelReader *reader, int record)
{
    return look_up(reader->L, reader->built, record);
}

bool level_is_kept(const LevelReader *reader, int record)
{
    return look_up(reader->L, reader->kept, record) != NULL;
}

Actor *level_actor_at(const LevelReader *reader, lua_Integer place)
{
    lua_rawgeti(reader->L, reader->actors, place);
    Actor *actor = level_built(reader, lua_gettop(reader->L));
    lua_pop(reader->L, 1);
    return actor;
}

lua_Integer level_parent_of(const LevelReader *reader, lua_Integer place)
{
    int record = push_record(reader->L, reader->actors, place);
    lua_Integer parent = state_integer(reader->L, record, "parent", 1, reader->actor_count);
    lua_pop(reader->L, 1);
    return parent;
}

ComponentType *level_component_type(const LevelReader *reader)
{
    Error error;
    const char *name = state_string(reader->L, reader->record, "type");
    ComponentType *type = types_require(reader->L, name, &error);
    if (!type) script_raise(reader->L, &error);
    return type;
}

StartStage level_start_stage(const LevelReader *reader)
{
    if (!state_has(reader->L, reader->record, "start")) return START_DONE;
    return (StartStage)state_choice(reader->L, reader->record, "start", START_STAGE_NAMES);
}
