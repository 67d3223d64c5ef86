// Names, kinds, ranges and defaults come from the native types' own tables. The words come from the
// Lua definitions, as does the type of a property that has its own reader.
#include <math.h>
#include <string.h>

#include "components/components.h"
#include "support.h"

typedef struct {
    char type[64], description[1024];
} FieldNotes;

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : "";
}

// The line after "---@class NAME : ...", or an empty one.
static const char *find_class(const char *name)
{
    char heading[128];
    snprintf(heading, sizeof heading, "---@class %s :", name);
    for (const EmbeddedFile *file = SUPPORT_FILES; file->path; file++) {
        const char *found = strstr(file->data, heading);
        if (found && string_starts_with(file->path, "definitions/")) return next_line(found);
    }
    return "";
}

static void add_words(FieldNotes *notes, const char *words)
{
    size_t used = strlen(notes->description);
    snprintf(notes->description + used, sizeof notes->description - used, "%s%.*s", used ? " " : "",
             (int)strcspn(words, "\n"), words);
}

// A field is described on the lines above it, or after a '#' on its own.
static FieldNotes find_field(const char *class_body, const char *name)
{
    static const char FIELD[] = "---@field ", COMMENT[] = "---";
    FieldNotes notes = {0};
    for (const char *line = class_body; string_starts_with(line, COMMENT); line = next_line(line)) {
        if (!string_starts_with(line, FIELD)) {
            add_words(&notes, line + strlen(COMMENT));
            continue;
        }
        const char *word = line + strlen(FIELD);
        if (string_starts_with(word, name) && strcspn(word, "? ") == strlen(name)) {
            const char *type = strchr(word, ' ') + 1, *end = type + strcspn(type, "#\n");
            snprintf(notes.type, sizeof notes.type, "%.*s", (int)strcspn(type, " \n"), type);
            if (*end == '#') add_words(&notes, end + strlen("# "));
            return notes;
        }
        notes = (FieldNotes){0};
    }
    return (FieldNotes){0};
}

// null leaves a property as it was, so it is always allowed.
static void allow_type(cJSON *schema, const char *type)
{
    const char *const types[] = {type, "null"};
    cJSON_AddItemToObject(schema, "type", cJSON_CreateStringArray(types, COUNT_OF(types)));
}

static void describe_number(cJSON *schema, const Property *property)
{
    allow_type(schema, "number");
    if (property->kind != PROPERTY_OPTIONAL_FLOAT)
        cJSON_AddNumberToObject(schema, "default", property->initial);
    if (property->low == 0 && property->high == 0) return;
    if (fabs(property->low) < INT32_MAX) cJSON_AddNumberToObject(schema, "minimum", property->low);
    if (fabs(property->high) < INT32_MAX)
        cJSON_AddNumberToObject(schema, "maximum", property->high);
}

static void describe_choice(cJSON *schema, const Property *property)
{
    cJSON *choices = cJSON_AddArrayToObject(schema, "enum");
    for (const char *const *choice = property->choices; *choice; choice++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(*choice));
    cJSON_AddItemToArray(choices, cJSON_CreateNull());
    cJSON_AddStringToObject(schema, "default", property->choices[(size_t)property->initial]);
}

// values.json has a schema for each Lua type that it names. Any other is left open.
static void describe_custom(cJSON *schema, const char *lua_type)
{
    char key[128], reference[128];
    snprintf(key, sizeof key, "\"%s\": {", lua_type);
    if (!strstr(embedded_find(SUPPORT_FILES, "schemas/values.json")->data, key)) return;
    snprintf(reference, sizeof reference, "values.json#/definitions/%s", lua_type);
    cJSON *part = cJSON_CreateObject();
    cJSON_AddStringToObject(part, "$ref", reference);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(schema, "allOf"), part);
}

static void add_property(cJSON *properties, const char *name, const Property *property,
                         const char *class_body)
{
    cJSON *schema = cJSON_AddObjectToObject(properties, name);
    FieldNotes notes = find_field(class_body, name);
    cJSON_AddStringToObject(schema, "markdownDescription", notes.description);
    switch (property->kind) {
    case PROPERTY_FLOAT:
    case PROPERTY_OPTIONAL_FLOAT:
    case PROPERTY_DOUBLE:
    case PROPERTY_INT: describe_number(schema, property); break;
    case PROPERTY_BOOL:
        allow_type(schema, "boolean");
        cJSON_AddBoolToObject(schema, "default", property->initial != 0);
        break;
    case PROPERTY_CHOICE: describe_choice(schema, property); break;
    case PROPERTY_CUSTOM: describe_custom(schema, notes.type); break;
    }
}

// If "type" is this one's name, then it has these properties and no others.
static cJSON *rule_for(const NativeType *type)
{
    cJSON *rule = cJSON_CreateObject(), *condition = cJSON_AddObjectToObject(rule, "if");
    cJSON *named =
        cJSON_AddObjectToObject(cJSON_AddObjectToObject(condition, "properties"), "type");
    cJSON_AddStringToObject(named, "const", type->name);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(condition, "required"), cJSON_CreateString("type"));

    cJSON *consequence = cJSON_AddObjectToObject(rule, "then");
    cJSON_AddFalseToObject(consequence, "additionalProperties");
    cJSON *properties = cJSON_AddObjectToObject(consequence, "properties");
    cJSON_AddTrueToObject(properties, "type");
    cJSON_AddTrueToObject(properties, "enabled");
    const char *class_body = find_class(type->name);
    for (const Property *property = type->properties; property->name; property++)
        add_property(properties, property->name, property, class_body);
    for (const PropertyAlias *alias = type->aliases; alias && alias->name; alias++)
        add_property(properties, alias->name, native_property(type, alias->property), class_body);
    return rule;
}

static bool has_own_type(const Vfs *game, const char *name)
{
    char *path = string_format("component_types/%s.lua", name);
    bool found = vfs_is_file(game, path);
    free(path);
    return found;
}

char *component_schema(const Vfs *game)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON *type = cJSON_AddObjectToObject(cJSON_AddObjectToObject(root, "properties"), "type");
    cJSON *names = cJSON_AddArrayToObject(type, "examples");
    cJSON *rules = cJSON_AddArrayToObject(root, "allOf");
    for (const NativeType *const *native = NATIVE_TYPES; *native; native++) {
        cJSON_AddItemToArray(names, cJSON_CreateString((*native)->name));
        if (!has_own_type(game, (*native)->name)) cJSON_AddItemToArray(rules, rule_for(*native));
    }
    char *printed = cJSON_Print(root), *text = string_format("%s\n", printed);
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}
