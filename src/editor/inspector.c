// The JSON that is written here has a comma after every entry, which the engine's parser allows.
#include "inspector.h"

#include <string.h>

#include "world/actor.h"
#include "world/native.h"
#include "world/types.h"

enum { MOST_FIELDS = 500, LONGEST_INHERITANCE = 8 };

typedef struct {
    Session *session;
    const Actor *actor;
    const char *code;
    bool ran;
} Question;

static void append_text(Text *out, const char *text)
{
    json_append_string(out, text, strlen(text));
    ARRAY_PUSH(*out, ',');
}

static void append_key(Text *out, const char *key)
{
    json_append_string(out, key, strlen(key));
    ARRAY_PUSH(*out, ':');
}

static void append_member(Text *out, const char *key, const char *text)
{
    append_key(out, key);
    append_text(out, text);
}

// Pops the value.
static void append_field(lua_State *L, Text *out, const char *key)
{
    append_key(out, key);
    describe_value(L, -1, out);
    ARRAY_PUSH(*out, ',');
    lua_pop(L, 1);
}

// Those of the table on top of the stack that hold data.
static void append_fields(lua_State *L, Text *out)
{
    int count = 0;
    for (lua_pushnil(L); lua_next(L, -2);) {
        if (lua_type(L, -2) == LUA_TSTRING && !lua_isfunction(L, -1) &&
            !string_starts_with(lua_tostring(L, -2), "__") && count++ < MOST_FIELDS)
            append_field(L, out, lua_tostring(L, -2));
        else
            lua_pop(L, 1);
    }
}

// Of the native instance on top of the stack.
static void append_properties(lua_State *L, const NativeType *type, Text *out)
{
    for (const Property *property = type->properties; property->name; property++) {
        lua_getfield(L, -1, property->name);
        append_field(L, out, property->name);
    }
    lua_getfield(L, -1, "enabled");
    append_field(L, out, "enabled");
}

static void append_rule(const Property *property, Text *out)
{
    static const char *const KINDS[] = {
        [PROPERTY_FLOAT] = "number",  [PROPERTY_OPTIONAL_FLOAT] = "number",
        [PROPERTY_DOUBLE] = "number", [PROPERTY_INT] = "integer",
        [PROPERTY_BOOL] = "boolean",  [PROPERTY_CHOICE] = "choice",
        [PROPERTY_CUSTOM] = "custom",
    };
    ARRAY_PUSH(*out, '{');
    append_member(out, "name", property->name);
    append_member(out, "kind", KINDS[property->kind]);
    bool bounded = property->low != 0 || property->high != 0;
    if (bounded && property->low > -FLT_MAX) text_format(out, "\"min\":%.9g,", property->low);
    if (bounded && property->high < FLT_MAX) text_format(out, "\"max\":%.9g,", property->high);
    if (property->choices) {
        text_format(out, "\"choices\":[");
        for (const char *const *choice = property->choices; *choice; choice++)
            append_text(out, *choice);
        ARRAY_PUSH(*out, ']');
    }
    text_format(out, "},");
}

static void append_native_type(lua_State *L, const ComponentType *type, Text *out)
{
    const NativeType *native = type->native;
    text_format(out, "\"native\":true,\"rules\":[");
    for (const Property *property = native->properties; property->name; property++)
        append_rule(property, out);
    text_format(out, "],\"aliases\":{");
    for (const PropertyAlias *alias = native->aliases; alias && alias->name; alias++)
        append_member(out, alias->name, alias->property);

    text_format(out, "},\"defaults\":{");
    Native *instance = native_push_instance(L, native);
    lua_newtable(L);
    lua_setiuservalue(L, -2, NATIVE_FIELDS);
    lua_rawgeti(L, LUA_REGISTRYINDEX, type->metatable);
    lua_setmetatable(L, -2);
    append_properties(L, native, out);
    if (native->release) native->release(instance);
    lua_pop(L, 1);
    ARRAY_PUSH(*out, '}');
}

// What it inherits comes first, so that its own fields, being later, win.
static void append_defaults(lua_State *L, int depth, Text *out)
{
    if (depth < LONGEST_INHERITANCE && lua_getmetatable(L, -1)) {
        luaL_checkstack(L, 4, NULL);
        lua_pushliteral(L, "__index");
        if (lua_rawget(L, -2) == LUA_TTABLE) append_defaults(L, depth + 1, out);
        lua_pop(L, 2);
    }
    append_fields(L, out);
}

static void append_type(lua_State *L, const char *name, Text *out)
{
    Error error;
    const ComponentType *type = types_require(L, name, &error);
    ARRAY_PUSH(*out, '{');
    append_member(out, "name", type ? type->name : name);
    if (!type) {
        append_member(out, "error", error.message);
    } else if (type->native) {
        append_native_type(L, type, out);
    } else {
        append_member(out, "path", type->path);
        text_format(out, "\"defaults\":{");
        lua_rawgeti(L, LUA_REGISTRYINDEX, type->table);
        append_defaults(L, 0, out);
        lua_pop(L, 1);
        ARRAY_PUSH(*out, '}');
    }
    text_format(out, "},");
}

static void answer_types(lua_State *L, void *context)
{
    Session *session = ((Question *)context)->session;
    string_list_free(&session->names);
    asset_list(session->vfs, ASSET_SCRIPT, true, &session->names);
    for (size_t i = 0; i < session->names.count; i++)
        append_type(L, session->names.items[i], &session->answer);
    for (const NativeType *const *native = world_of(L)->native_types; *native; native++)
        append_type(L, (*native)->name, &session->answer);
}

static void answer_actor(lua_State *L, void *context)
{
    const Question *question = context;
    Text *out = &question->session->answer;
    for (const Component *each = question->actor->components; each; each = each->next) {
        if (each->removed) continue;
        ARRAY_PUSH(*out, '{');
        append_member(out, "key", each->key);
        append_member(out, "type", each->type->name);
        text_format(out, "\"fields\":{");
        push_component(L, each);
        if (each->type->native) {
            append_properties(L, each->type->native, out);
            lua_getiuservalue(L, -1, NATIVE_FIELDS);
            lua_remove(L, -2);
        }
        append_fields(L, out);
        lua_pop(L, 1);
        text_format(out, "}},");
    }
}

static bool ask_for_list(Question question, void (*answer)(lua_State *L, void *context))
{
    Text *out = &question.session->answer;
    out->count = 0;
    ARRAY_PUSH(*out, '[');
    bool answered = session_enter(question.session, answer, &question);
    ARRAY_PUSH(*out, ']');
    return answered;
}

bool inspect_types(Session *session)
{
    return ask_for_list((Question){.session = session}, answer_types);
}

bool inspect_actor(Session *session, const Actor *actor)
{
    return ask_for_list((Question){.session = session, .actor = actor}, answer_actor);
}

static bool load_line(lua_State *L, const char *prefix, const char *code)
{
    const char *chunk = lua_pushfstring(L, "local actor = ...; %s%s", prefix, code);
    return luaL_loadbufferx(L, chunk, strlen(chunk), "=prompt", "t") == LUA_OK;
}

static void print_result(lua_State *L, int index, Text *scratch)
{
    static const char OPAQUE[] = "{\"$\":\"";
    scratch->count = 0;
    describe_value(L, index, scratch);
    const char *text = text_string(scratch);
    if (!lua_istable(L, index))
        fputs(luaL_tolstring(L, index, NULL), stdout);
    else if (string_starts_with(text, OPAQUE))
        printf("%.*s", (int)(scratch->count - strlen(OPAQUE) - 2), text + strlen(OPAQUE));
    else
        fputs(text, stdout);
}

static int run_line(lua_State *L)
{
    const Question *question = lua_touserdata(L, 1);
    if (!load_line(L, "return ", question->code) && !load_line(L, "", question->code))
        return lua_error(L);
    int first = lua_gettop(L);
    if (question->actor) push_actor(L, question->actor);
    lua_call(L, question->actor != NULL, LUA_MULTRET);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (int i = first, last = lua_gettop(L); i <= last; i++) {
        print_result(L, i, &question->session->answer);
        putchar(i < last ? '\t' : '\n');
        lua_settop(L, last);
    }
    return 0;
}

static void answer_line(lua_State *L, void *context)
{
    Question *question = context;
    lua_pushcfunction(L, run_line);
    lua_pushlightuserdata(L, question);
    question->ran = script_call(L, 1, 0);
    if (!question->ran) report(&script_of(L)->failure.error);
}

bool inspect_evaluate(Session *session, const char *code, const Actor *actor)
{
    Question question = {.session = session, .actor = actor, .code = code};
    session_enter(session, answer_line, &question);
    return question.ran;
}
