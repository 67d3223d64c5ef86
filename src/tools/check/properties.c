#include "properties.h"

#include <string.h>

#include "script/values.h"
#include "scripts.h"

// Properties of native types that name a file. A type may look for it only when it starts or draws,
// and does not mind its letter case.
static const struct {
    const char *name;
    NameCheck check;
} FILE_PROPERTIES[] = {
    {"font", check_font_name},
    {"image", check_image_name},
    {"sheet", check_sheet_name},
    {"map", check_map_name},
};

static NameCheck file_check_for(const char *property)
{
    for (size_t i = 0; i < COUNT_OF(FILE_PROPERTIES); i++)
        if (strcmp(FILE_PROPERTIES[i].name, property) == 0) return FILE_PROPERTIES[i].check;
    return NULL;
}

// Pops a value. A canvas cannot be tried, since no script has made it.
static bool try_value(Checker *checker, const NativeType *type, const Property *property,
                      Error *error)
{
    lua_State *L = checker->L;
    bool is_image =
        file_check_for(property->name) == check_image_name && lua_type(L, -1) == LUA_TSTRING;
    if (!is_image || !may_be_canvas(checker, lua_tostring(L, -1)))
        return native_try_property(L, type, property, error);
    lua_pop(L, 1);
    return true;
}

static Suggestion nearest_property(const NativeType *type, const char *name)
{
    Suggestion suggestion = suggestion_for(name);
    suggestion_offer(&suggestion, "enabled");
    for (const Property *property = type->properties; property->name; property++)
        suggestion_offer(&suggestion, property->name);
    for (const PropertyAlias *alias = type->aliases; alias && alias->name; alias++)
        suggestion_offer(&suggestion, alias->name);
    return suggestion;
}

// A game may keep fields of its own on any component, but then some script reads them.
static bool is_read(const Checker *checker, const char *field)
{
    return set_has(&checker->habits.fields_read, field) || set_has(&checker->habits.strings, field);
}

// A script may be meant to replace a placeholder, so then only a near miss is worth a word.
static void check_file_value(Checker *checker, Site site, const char *field, NameCheck check,
                             const char *value)
{
    site.only_near_misses = set_has(&checker->habits.fields_changed, field) ||
                            set_has(&checker->habits.compared_strings, value);
    if (*value) check(checker, site, value);
}

static void check_native_property(Checker *checker, GameFile *file, const NativeType *type,
                                  const cJSON *member)
{
    const char *name = member->string;
    const Property *property = native_property(type, name);
    if (!property) {
        if (is_read(checker, name) || json_is_remark(name) || notes_are_full(file, HARM_MINOR))
            return;
        Suggestion suggestion = nearest_property(type, name);
        note_suggesting(checker, json_name_site(file, member), &suggestion, "remove it",
                        "%s has no property '%.100s'", type->name, name);
        return;
    }
    if (notes_are_full(file, HARM_BREAKS)) return;
    Error error;
    Site site = json_site(file, member, HARM_MINOR);
    push_json(checker->L, &file->json, member);
    if (!try_value(checker, type, property, &error))
        note(checker, json_site(file, member, HARM_BREAKS), "%s", error.message);
    else if (property->kind == PROPERTY_BOOL && !cJSON_IsBool(member) && !cJSON_IsString(member))
        note(checker, site, "%s.%s is %s, which always counts as true; write true or false",
             type->name, name, json_kind(member));
    else if (cJSON_IsString(member) && file_check_for(property->name))
        check_file_value(checker, site, name, file_check_for(property->name), member->valuestring);
}

// Lua gets the value as it is written, whatever the type's default is.
static void compare_with_default(Checker *checker, Site site, const char *type, const cJSON *member,
                                 const Expr *usual)
{
    const char *text = cJSON_IsString(member) ? member->valuestring : NULL;
    bool spells_boolean =
        text && (string_equal_folded(text, "true") || string_equal_folded(text, "false"));
    bool is_zero = cJSON_IsNumber(member) && member->valuedouble == 0;
    if (expr_is(usual, EXPR_NUMBER) && text)
        note(checker, site,
             "%s.%s is a number by default, but the string \"%.60s\" here; write a "
             "number, with no quotes",
             type, member->string, text);
    else if (expr_is(usual, EXPR_BOOLEAN) && (spells_boolean || is_zero))
        note(checker, site,
             "%s.%s is a boolean by default, but %s here, which always counts as "
             "true; write true or false, with no quotes",
             type, member->string, json_kind(member));
}

static bool is_near_default(const Source *source, const char *name, Suggestion *suggestion)
{
    *suggestion = suggestion_for(name);
    suggestion_offer(suggestion, "enabled");
    for (size_t i = 0; i < source->defaults.capacity; i++) {
        const Expr *other = source->defaults.entries[i].value;
        if (other && !expr_is(other->value, EXPR_FUNCTION))
            suggestion_offer(suggestion, other->text);
    }
    // One letter is near any other, and "enabled" and "update_every" are the engine's to read.
    return *suggestion->best && strlen(name) > 2 && strcmp(suggestion->best, name) != 0;
}

static void check_script_property(Checker *checker, GameFile *file, const GameFile *script,
                                  const cJSON *member)
{
    const Source *source = script->source;
    const char *name = member->string;
    Site site = json_site(file, member, HARM_MINOR);
    const Expr *field = map_get(&source->defaults, name);
    if (field) compare_with_default(checker, site, source->global, member, field->value);
    const NameCheck *check = map_get(&source->file_fields, name);
    if (check && cJSON_IsString(member))
        check_file_value(checker, site, name, *check, member->valuestring);
    if (field || is_read(checker, name) || source->broken || notes_are_full(file, HARM_MINOR))
        return;

    Suggestion suggestion;
    if (is_near_default(source, name, &suggestion))
        note_suggesting(checker, json_name_site(file, member), &suggestion, "remove it",
                        "%s has no property '%.100s'", source->global, name);
}

static void check_enabled(Checker *checker, GameFile *file, const cJSON *member)
{
    Error error;
    bool enabled;
    if (cJSON_IsBool(member) || notes_are_full(file, HARM_BREAKS)) return;
    if (!cJSON_IsString(member))
        note(checker, json_site(file, member, HARM_MINOR),
             "enabled is %s, which always counts as true; write true or false", json_kind(member));
    else if (!json_read_bool(&file->json, member, &enabled, &error))
        note_error(checker, file, HARM_BREAKS, &error);
}

static void mention_strings(Checker *checker, GameFile *file, const cJSON *node)
{
    if (cJSON_IsString(node)) files_mention(checker, file, node->valuestring);
    JSON_EACH (child, node)
        mention_strings(checker, file, child);
}

bool check_properties(Checker *checker, GameFile *file, const cJSON *object, NamedType type)
{
    size_t refused_before = file->note_counts[HARM_BREAKS];
    bool untried = false;
    JSON_EACH (member, object) {
        if (!blueprint_is_property(member)) continue;
        const Property *property =
            type.native ? native_property(type.native, member->string) : NULL;
        untried |= property && file_check_for(property->name) == check_image_name &&
                   cJSON_IsString(member) && may_be_canvas(checker, member->valuestring);
        if (!type.native) mention_strings(checker, file, member);
        if (strcmp(member->string, "enabled") == 0)
            check_enabled(checker, file, member);
        else if (type.native)
            check_native_property(checker, file, type.native, member);
        else if (type.script && type.script->source)
            check_script_property(checker, file, type.script, member);
    }
    return !untried && file->note_counts[HARM_BREAKS] == refused_before;
}

bool script_may_have(const Checker *checker, const GameFile *script, const char *field)
{
    const Source *source = script ? script->source : NULL;
    return !source || source->broken || map_get(&source->defaults, field) ||
           is_read(checker, field);
}

bool try_override(Checker *checker, NamedType type, const char *field, Error *error)
{
    const Property *property = type.native ? native_property(type.native, field) : NULL;
    if (property) return try_value(checker, type.native, property, error);
    lua_pop(checker->L, 1);
    Suggestion suggestion;
    if (type.native ? is_read(checker, field)
                    : script_may_have(checker, type.script, field) ||
                          !is_near_default(type.script->source, field, &suggestion))
        return true;
    if (type.native) suggestion = nearest_property(type.native, field);
    error_set(error, "%s has no property '%.100s'",
              type.native ? type.native->name : type.script->source->global, field);
    return error_suggest(error, &suggestion);
}

// Returns false, with nothing pushed, for a value that is computed.
static bool push_literal(lua_State *L, const Expr *value)
{
    if (expr_is(value, EXPR_NUMBER)) return lua_stringtonumber(L, value->text) != 0;
    if (expr_is(value, EXPR_STRING))
        lua_pushstring(L, value->text);
    else if (expr_is(value, EXPR_BOOLEAN))
        lua_pushboolean(L, *value->text == 't');
    else
        return false;
    return true;
}

void check_native_assignment(Checker *checker, GameFile *file, const NativeType *type,
                             const Expr *field)
{
    const Property *property = native_property(type, field->text);
    const Expr *value = expr_resolve(field->value);
    Error error;
    if (!property) {
        Suggestion suggestion = nearest_property(type, field->text);
        if (*suggestion.best && strlen(field->text) > 2 && !is_read(checker, field->text))
            note_suggesting(checker, minor_site(file, field->offset), &suggestion, "remove it",
                            "%s has no property '%.100s'", type->name, field->text);
    } else if (push_literal(checker->L, value)) {
        Site site = minor_site(file, value->offset);
        if (!try_value(checker, type, property, &error))
            note(checker, site, "%s", error.message);
        else if (value->kind == EXPR_STRING && *value->text && file_check_for(property->name))
            file_check_for(property->name)(checker, site, value->text);
    }
}
