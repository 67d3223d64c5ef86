// Tiled's custom properties.
#include <string.h>

#include "base/number_text.h"
#include "reader.h"

#define LARGEST_EXACT ((int64_t)1 << 53)

typedef enum {
    TYPE_STRING,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_BOOL,
    TYPE_COLOR,
    TYPE_FILE,
    TYPE_OBJECT,
    TYPE_CLASS,
    TYPE_LIST,
} PropertyType;

static const char *const TYPE_NAMES[] = {"string", "int",    "float", "bool", "color",
                                         "file",   "object", "class", "list", NULL};

const MapValue *map_value_find(const MapValue *chain, const char *name)
{
    while (chain && strcmp(chain->name, name) != 0)
        chain = chain->next;
    return chain;
}

static const MapValue *read_chain(Reader *reader, const cJSON *list, bool in_class,
                                  const MapValue *rest);

// JSON gives the members of a class as plain values, with no type.
static void read_plain(Reader *reader, const cJSON *node, MapValue *value)
{
    if (cJSON_IsObject(node) || cJSON_IsArray(node)) {
        value->kind = cJSON_IsArray(node) ? VALUE_LIST : VALUE_CLASS;
        const MapValue **end = &value->members;
        JSON_EACH (member, node) {
            if (cJSON_IsNull(member)) continue;
            MapValue *added = arena_alloc(&reader->loader->map->arena, sizeof *added);
            added->name = keep_text(reader, member->string ? member->string : "");
            read_plain(reader, member, added);
            *end = added;
            end = &added->next;
        }
    } else if (cJSON_IsString(node)) {
        value->kind = VALUE_STRING;
        value->string = keep_text(reader, node->valuestring);
    } else {
        const double number = cJSON_IsNumber(node) ? node->valuedouble : cJSON_IsTrue(node);
        if (!isfinite(number)) reader_fail(reader, node, "this number is too large");
        const bool is_whole = number == floor(number) && fabs(number) <= (double)LARGEST_EXACT;
        value->kind = cJSON_IsBool(node) ? VALUE_BOOL : is_whole ? VALUE_INTEGER : VALUE_NUMBER;
        value->number = number;
    }
}

static const char *read_path(Reader *reader, const cJSON *node)
{
    const char *spelled = read_text(reader, node, "value", "");
    char *path = *spelled ? reader_resolve(reader, spelled) : NULL;
    const char *kept = keep_text(reader, path ? path : spelled);
    free(path);
    return kept;
}

static void read_typed(Reader *reader, const cJSON *node, PropertyType type, MapValue *value)
{
    const cJSON *given = json_member(node, "value");
    switch (type) {
    case TYPE_STRING:
        value->string = keep_text(reader, read_text(reader, node, "value", ""));
        break;
    case TYPE_FILE: value->string = read_path(reader, node); break;
    case TYPE_INT:
    case TYPE_OBJECT:
        value->kind = type == TYPE_INT ? VALUE_INTEGER : VALUE_OBJECT;
        value->number = (double)read_whole(reader, node, "value", -LARGEST_EXACT, LARGEST_EXACT, 0);
        break;
    case TYPE_FLOAT:
        value->kind = VALUE_NUMBER;
        value->number = read_number(reader, node, "value", -DBL_MAX, DBL_MAX, 0);
        break;
    case TYPE_BOOL:
        value->kind = VALUE_BOOL;
        value->number = read_flag(reader, node, "value", false);
        break;
    case TYPE_COLOR:
        value->kind = VALUE_COLOR;
        read_color(reader, node, "value", &value->color);
        break;
    case TYPE_CLASS:
        value->kind = VALUE_CLASS;
        if (cJSON_IsObject(given))
            read_plain(reader, given, value);
        else
            value->members = read_chain(reader, read_list(reader, node, "properties"), true, NULL);
        break;
    case TYPE_LIST:
        value->kind = VALUE_LIST;
        value->members = read_chain(
            reader, read_list(reader, node, cJSON_IsArray(given) ? "value" : "items"), false, NULL);
        break;
    }
}

static MapValue *read_property(Reader *reader, const cJSON *node, bool in_class)
{
    MapValue *value = arena_alloc(&reader->loader->map->arena, sizeof *value);
    value->name = keep_text(reader, read_text(reader, node, "name", ""));
    const size_t length = strlen(reader->subject);
    if (*value->name)
        snprintf(reader->subject + length, sizeof reader->subject - length, "%sproperty '%s'",
                 length ? ", " : "", value->name);

    // In a class, XML is read as JSON has to be, so that both give the same values.
    PropertyType type = (PropertyType)read_choice(reader, node, "type", TYPE_NAMES);
    if (in_class && (type == TYPE_COLOR || type == TYPE_FILE)) type = TYPE_STRING;
    if (in_class && type == TYPE_OBJECT) type = TYPE_INT;
    read_typed(reader, node, type, value);
    if (in_class && type == TYPE_FLOAT)
        read_plain(reader, &(cJSON){.type = cJSON_Number, .valuedouble = value->number}, value);
    reader->subject[length] = '\0';
    return value;
}

static const MapValue *read_chain(Reader *reader, const cJSON *list, bool in_class,
                                  const MapValue *rest)
{
    const MapValue *first = rest, **end = &first;
    JSON_EACH (node, list) {
        MapValue *value = read_property(reader, node, in_class);
        value->next = rest;
        *end = value;
        end = &value->next;
    }
    return first;
}

const MapValue *read_properties(Reader *reader, const cJSON *object, const MapValue *inherited)
{
    const cJSON *given = json_member(object, "properties");
    if (cJSON_IsObject(given) && given->child)
        reader_fail(
            reader, given,
            "properties are in the form of Tiled 1.1; save the file again with a later one");
    if (cJSON_IsObject(given)) return inherited;
    return read_chain(reader, read_list(reader, object, "properties"), false, inherited);
}

// -1 if it is not there. A property that was left as a string is taken as meant.
static int read_flag_property(Reader *reader, const cJSON *node, const MapValue *properties,
                              const char *name)
{
    const MapValue *value = map_value_find(properties, name);
    if (!value) return -1;
    if (value->kind == VALUE_BOOL || value->kind == VALUE_INTEGER) return value->number != 0;
    const char *text = value->kind == VALUE_STRING ? value->string : "";
    if (string_equal_folded(text, "true") || strcmp(text, "1") == 0) return true;
    if (string_equal_folded(text, "false") || strcmp(text, "0") == 0) return false;
    reader_fail(reader, node, "the property '%s' must be a bool", name);
    return -1;
}

Solidity read_solidity(Reader *reader, const cJSON *node, const MapValue *properties,
                       Solidity inherited)
{
    const int solid = read_flag_property(reader, node, properties, "solid");
    const int one_way = read_flag_property(reader, node, properties, "one_way");
    if (one_way == true) return SOLIDITY_ONE_WAY;
    if (solid >= 0) return solid ? SOLIDITY_FULL : SOLIDITY_NONE;
    return inherited;
}

double read_number_property(Reader *reader, const cJSON *node, const MapValue *properties,
                            const char *name, double low, double high)
{
    const MapValue *value = map_value_find(properties, name);
    if (!value) return NAN;
    double number = NAN;
    if (value->kind == VALUE_INTEGER || value->kind == VALUE_NUMBER) number = value->number;
    if (value->kind == VALUE_STRING && !string_to_number(value->string, &number)) number = NAN;
    if (number >= low && number <= high) return number;
    reader_fail(reader, node, "the property '%s' must be a number from %s to %s", name,
                NUMBER_TEXT(low), NUMBER_TEXT(high));
    return NAN;
}
