// Running the game and asking about its actors, for the editor's scripts.
#include "inspector.h"
#include "parts.h"
#include "script/values.h"
#include "world/pose.h"
#include "world/transform.h"

const char SESSION_CLASS[] = "Session";

Session *arg_session(lua_State *L)
{
    Session *session = *(Session **)luaL_checkudata(L, 1, SESSION_CLASS);
    luaL_argcheck(L, session, 1, "this session is closed");
    return session;
}

Actor *arg_session_actor(lua_State *L, const Session *session, int index)
{
    const Game *game = session_game(session);
    if (!game || lua_isnoneornil(L, index)) return NULL;
    int64_t id = luaL_checkinteger(L, index);
    for (Link *link = game->world.actor_order.first; link; link = link->next) {
        Actor *actor = LIST_ITEM(link, Actor, in_world);
        if (actor->id == id && !actor->destroyed) return actor;
    }
    return NULL;
}

static int open_session(lua_State *L)
{
    static const char *const KINDS[] = {"play", "preview", NULL};
    Editor *editor = editor_of(L);
    bool is_preview = luaL_checkoption(L, 1, NULL, KINDS);
    Session **session = (Session **)lua_newuserdatauv(L, sizeof(Session *), 0);
    Error error;
    if (!(*session = session_create(&editor->workshop, is_preview, &error)))
        return push_failure(L, &error);
    ARRAY_PUSH(editor->sessions, *session);
    luaL_setmetatable(L, SESSION_CLASS);
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
        size_t size;
        const char *text = luaL_checklstring(L, -1, &size);
        vfs_override(editor->sessions.items[editor->sessions.count - 1]->vfs,
                     luaL_checkstring(L, -2), text, size);
    }
    return 1;
}

static int close_session(lua_State *L)
{
    Editor *editor = editor_of(L);
    Session *session = arg_session(L);
    *(Session **)lua_touserdata(L, 1) = NULL;
    if (editor->router.player == session) editor->router.player = NULL;
    for (size_t i = 0; i < editor->sessions.count; i++)
        if (editor->sessions.items[i] == session)
            editor->sessions.items[i] = editor->sessions.items[--editor->sessions.count];
    session_destroy(session);
    return 0;
}

static int start(lua_State *L)
{
    Session *session = arg_session(L);
    session_start(session, luaL_checkstring(L, 2));
    lua_pushboolean(L, session_is_running(session));
    return 1;
}

static int step(lua_State *L)
{
    Session *session = arg_session(L);
    router_greet_if_restarting(&editor_of(L)->router, session);
    lua_pushboolean(L, session_step(session));
    return 1;
}

static int branch(lua_State *L)
{
    router_branch(&editor_of(L)->router, arg_session(L));
    return 0;
}

static int set_heard(lua_State *L)
{
    session_set_heard(arg_session(L), lua_toboolean(L, 2));
    return 0;
}

static int focus(lua_State *L)
{
    Vec2 corner = arg_xy(L, 2), size = arg_xy(L, 4);
    router_focus(&editor_of(L)->router, arg_session(L), (Rect){corner.x, corner.y, size.x, size.y});
    return 0;
}

static int blur(lua_State *L)
{
    router_focus(&editor_of(L)->router, NULL, (Rect){0});
    return 0;
}

static int take_output(lua_State *L)
{
    Text *output = &arg_session(L)->output;
    lua_pushlstring(L, text_string(output), output->count);
    output->count = 0;
    return 1;
}

static void put_camera(lua_State *L, const Game *game)
{
    const Camera *camera = &game->renderer.camera;
    put_number(L, "camera_x", camera_eye(camera).x);
    put_number(L, "camera_y", camera_eye(camera).y);
    put_number(L, "zoom", camera->zoom);
    put_number(L, "rotation", camera->rotation);
}

static int get_status(lua_State *L)
{
    const Session *session = arg_session(L);
    const Game *game = session_game(session);
    Config config = game ? session->config : config_default();
    lua_newtable(L);
    put_flag(L, "running", session_is_running(session));
    put_integer(L, "frame", session->play.frames);
    put_number(L, "seconds", session_seconds(session));
    put_integer(L, "width", config.resolution.width);
    put_integer(L, "height", config.resolution.height);
    put_integer(L, "rate", config.updates_per_second);
    put_number(L, "pixels_per_unit", config.pixels_per_unit);
    if (!game) return 1;
    put_camera(L, game);
    put_string(L, "scene", game->world.scene_name);
    put_integer(L, "next_id", game->world.next_actor_id);
    put_integer(L, "actor_count", game->world.actors.live_count);
    put_flag(L, "settled", game->world.waiting.count == 0);
    put_integer(L, "run_began", session->play.frames - game->frame);
    return 1;
}

static int list_actors(lua_State *L)
{
    const Game *game = session_game(arg_session(L));
    lua_newtable(L);
    for (Link *link = game ? game->world.actor_order.first : NULL; link; link = link->next) {
        const Actor *actor = LIST_ITEM(link, Actor, in_world);
        if (actor->destroyed) continue;
        lua_newtable(L);
        put_integer(L, "id", actor->id);
        put_string(L, "name", actor->name->text);
        if (actor->parent) put_integer(L, "parent_id", actor->parent->id);
        append_item(L);
    }
    return 1;
}

static int push_answer(lua_State *L, Session *session, bool answered)
{
    return answered ? push_parsed(L, "", session->answer.items, session->answer.count) : 0;
}

static int list_types(lua_State *L)
{
    Session *session = arg_session(L);
    return push_answer(L, session, inspect_types(session));
}

static int list_components(lua_State *L)
{
    Session *session = arg_session(L);
    const Actor *actor = arg_session_actor(L, session, 2);
    return push_answer(L, session, actor && inspect_actor(session, actor));
}

typedef struct {
    const Actor *actor;
    Pose pose;
    bool found;
} PoseQuestion;

static void find_pose(lua_State *L, void *context)
{
    PoseQuestion *question = context;
    question->found = actor_pose(L, question->actor, &question->pose);
}

static int get_pose(lua_State *L)
{
    Session *session = arg_session(L);
    PoseQuestion question = {.actor = arg_session_actor(L, session, 2)};
    if (!question.actor || !session_enter(session, find_pose, &question) || !question.found)
        return 0;
    lua_pushnumber(L, question.pose.position.x);
    lua_pushnumber(L, question.pose.position.y);
    lua_pushnumber(L, question.pose.rotation);
    return 3;
}

static int evaluate(lua_State *L)
{
    Session *session = arg_session(L);
    const char *code = luaL_checkstring(L, 2);
    lua_pushboolean(L, inspect_evaluate(session, code, arg_session_actor(L, session, 3)));
    return 1;
}

static int write_replay(lua_State *L)
{
    Text *text = &editor_of(L)->text;
    text->count = 0;
    session_write_replay(arg_session(L), luaL_checkinteger(L, 2), text);
    lua_pushlstring(L, text_string(text), text->count);
    return 1;
}

static int list_presses(lua_State *L)
{
    const Replay *replay = &arg_session(L)->recorder.replay;
    lua_newtable(L);
    for (size_t i = 0; i < replay->events.count; i++) {
        InputEventKind kind = replay->events.items[i].event.kind;
        if (kind != INPUT_KEY_DOWN && kind != INPUT_MOUSE_DOWN && kind != INPUT_PAD_DOWN) continue;
        lua_pushinteger(L, replay->events.items[i].frame);
        append_item(L);
    }
    return 1;
}

const luaL_Reg SESSION_FUNCTIONS[] = {{"open_session", open_session}, {"blur", blur}, {0}};

const luaL_Reg SESSION_METHODS[] = {
    {"close", close_session},
    {"start", start},
    {"step", step},
    {"branch", branch},
    {"set_heard", set_heard},
    {"focus", focus},
    {"take_output", take_output},
    {"status", get_status},
    {"actors", list_actors},
    {"types", list_types},
    {"components", list_components},
    {"pose", get_pose},
    {"evaluate", evaluate},
    {"replay_text", write_replay},
    {"presses", list_presses},
    {0},
};
