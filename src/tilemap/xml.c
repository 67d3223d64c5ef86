// Recasts Tiled's XML as the tree of its JSON format. Elements that mean nothing here are dropped.
#include <expat.h>
#include <string.h>

#include "reader.h"

enum { DEEPEST = 100 };

typedef enum {
    AS_ITEM,    // An object in the parent's array `member`.
    AS_MEMBER,  // The parent's object `member`.
    AS_FLAG,    // Sets `member` to true.
    AS_WRAPPER, // Its attributes and children are the parent's.
    AS_IMAGE,   // Likewise, with the attributes renamed.
    AS_POINTS,  // The parent's array `member`, from the attribute "points".
    AS_CELL,    // Adds its "gid" to the parent's text.
} Casting;

typedef struct {
    const char *element;
    const char *parents; // Each between spaces.
    Casting casting;
    const char *member;
    const char *type;        // The value of its member "type", or NULL.
    const char *text_member; // That holds its text, or NULL.
} Rule;

#define LAYER_PARENTS " map group "

static const Rule RULES[] = {
    {"tile", " data chunk ", AS_CELL, NULL, NULL, NULL},
    {"object", " objectgroup ", AS_ITEM, "objects", NULL, NULL},
    {"object", " template ", AS_MEMBER, "object", NULL, NULL},
    {"tileset", " map ", AS_ITEM, "tilesets", NULL, NULL},
    {"tileset", " template ", AS_MEMBER, "tileset", NULL, NULL},
    {"layer", LAYER_PARENTS, AS_ITEM, "layers", "tilelayer", NULL},
    {"objectgroup", LAYER_PARENTS, AS_ITEM, "layers", "objectgroup", NULL},
    {"imagelayer", LAYER_PARENTS, AS_ITEM, "layers", "imagelayer", NULL},
    {"group", LAYER_PARENTS, AS_ITEM, "layers", "group", NULL},
    {"data", " layer ", AS_WRAPPER, NULL, NULL, "data"},
    {"chunk", " data ", AS_ITEM, "chunks", NULL, "data"},
    {"tile", " tileset ", AS_ITEM, "tiles", NULL, NULL},
    {"tileoffset", " tileset ", AS_MEMBER, "tileoffset", NULL, NULL},
    {"image", " tileset tile imagelayer ", AS_IMAGE, NULL, NULL, NULL},
    {"objectgroup", " tile ", AS_MEMBER, "objectgroup", NULL, NULL},
    {"animation", " tile ", AS_WRAPPER, NULL, NULL, NULL},
    {"frame", " animation ", AS_ITEM, "animation", NULL, NULL},
    {"ellipse", " object ", AS_FLAG, "ellipse", NULL, NULL},
    {"capsule", " object ", AS_FLAG, "capsule", NULL, NULL},
    {"point", " object ", AS_FLAG, "point", NULL, NULL},
    {"polygon", " object ", AS_POINTS, "polygon", NULL, NULL},
    {"polyline", " object ", AS_POINTS, "polyline", NULL, NULL},
    {"text", " object ", AS_MEMBER, "text", NULL, "text"},
    {"properties", " map tileset tile layer objectgroup imagelayer group object property item ",
     AS_WRAPPER, NULL, NULL, NULL},
    {"property", " properties ", AS_ITEM, "properties", NULL, "value"},
    {"item", " property item ", AS_ITEM, "items", NULL, "value"},
};

static const char *const IMAGE_NAMES[][2] = {{"source", "image"},
                                             {"trans", "transparentcolor"},
                                             {"width", "imagewidth"},
                                             {"height", "imageheight"}};

typedef struct {
    char tag[24];     // Its name between spaces.
    const Rule *rule; // NULL for the root, and for one that is dropped.
    cJSON *object;    // What its children go into. NULL if they are dropped.
    int offset;
    Text text;
} Element;

typedef struct {
    XML_Parser parser;
    JsonFile *file;
    size_t skipped; // Blanks before the XML declaration.
    Element open[DEEPEST];
    int depth;
    const char *refusal;
} Recaster;

static int offset_now(const Recaster *recaster)
{
    return (int)recaster->skipped + (int)MAX(XML_GetCurrentByteIndex(recaster->parser), 0);
}

static void refuse(Recaster *recaster, const char *why)
{
    recaster->refusal = why;
    XML_StopParser(recaster->parser, XML_FALSE);
}

// As in cJSON, the first child's `prev` is the last.
static cJSON *add_node(Recaster *recaster, cJSON *parent, const char *name, int type)
{
    cJSON *node = arena_alloc(&recaster->file->nodes, sizeof *node);
    node->type = type;
    node->valueint = offset_now(recaster);
    if (name) node->string = arena_copy_string(&recaster->file->nodes, name);
    if (!parent) return node;
    if (parent->child) {
        node->prev = parent->child->prev;
        node->prev->next = node;
    } else {
        parent->child = node;
    }
    parent->child->prev = node;
    return node;
}

static cJSON *add_string(Recaster *recaster, cJSON *object, const char *name, const char *value)
{
    cJSON *node = add_node(recaster, object, name, cJSON_String);
    node->valuestring = arena_copy_string(&recaster->file->nodes, value);
    return node;
}

static cJSON *add_item(Recaster *recaster, cJSON *parent, const char *array_name)
{
    cJSON *array = cJSON_GetObjectItemCaseSensitive(parent, array_name);
    if (!array) array = add_node(recaster, parent, array_name, cJSON_Array);
    return add_node(recaster, array, NULL, cJSON_Object);
}

static const char *attribute(const XML_Char **attributes, const char *name, const char *fallback)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0) return attributes[1];
    return fallback;
}

// From "x,y x,y". What is not a number is left for the reader to refuse.
static void add_points(Recaster *recaster, cJSON *array, const char *spelled)
{
    char *rest = arena_copy_string(&recaster->file->nodes, spelled);
    for (char *pair; (pair = strtok_r(rest, " \t\r\n", &rest));) {
        char *comma = strchr(pair, ',');
        if (comma) *comma = '\0';
        cJSON *point = add_node(recaster, array, NULL, cJSON_Object);
        add_string(recaster, point, "x", pair);
        add_string(recaster, point, "y", comma ? comma + 1 : "");
    }
}

static void add_image(Recaster *recaster, cJSON *object, const XML_Char **attributes)
{
    if (attribute(attributes, "format", NULL) && !attribute(attributes, "source", NULL))
        refuse(recaster, "an image inside the file is not supported; save it as a file of its own");
    for (size_t i = 0; i < COUNT_OF(IMAGE_NAMES); i++) {
        const char *value = attribute(attributes, IMAGE_NAMES[i][0], NULL);
        if (value) add_string(recaster, object, IMAGE_NAMES[i][1], value);
    }
}

// Returns the object that takes the element's attributes and children, if any.
static cJSON *cast(Recaster *recaster, const Rule *rule, Element *parent,
                   const XML_Char **attributes)
{
    switch (rule->casting) {
    case AS_ITEM: return add_item(recaster, parent->object, rule->member);
    case AS_MEMBER: return add_node(recaster, parent->object, rule->member, cJSON_Object);
    case AS_WRAPPER: return parent->object;
    case AS_FLAG: add_node(recaster, parent->object, rule->member, cJSON_True); break;
    case AS_IMAGE: add_image(recaster, parent->object, attributes); break;
    case AS_CELL: text_format(&parent->text, "%s,", attribute(attributes, "gid", "0")); break;
    case AS_POINTS:
        add_points(recaster, add_node(recaster, parent->object, rule->member, cJSON_Array),
                   attribute(attributes, "points", ""));
        break;
    }
    return NULL;
}

static void XMLCALL start_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    Recaster *recaster = context;
    if (recaster->depth == DEEPEST) refuse(recaster, "elements are nested too deeply");
    if (recaster->refusal) return;
    Element *element = &recaster->open[recaster->depth++];
    snprintf(element->tag, sizeof element->tag, " %s ", name);
    element->rule = NULL;
    element->object = NULL;
    element->offset = offset_now(recaster);
    element->text.count = 0;

    if (recaster->depth == 1) {
        element->object = recaster->file->root = add_node(recaster, NULL, NULL, cJSON_Object);
        add_string(recaster, element->object, "type", strcmp(name, "html") ? name : "web page");
    } else if (element[-1].object) {
        for (const Rule *rule = RULES; rule < RULES + COUNT_OF(RULES) && !element->rule; rule++)
            if (strcmp(rule->element, name) == 0 && strstr(rule->parents, element[-1].tag))
                element->rule = rule;
        if (element->rule) element->object = cast(recaster, element->rule, element - 1, attributes);
    }
    if (!element->object) return;
    if (element->rule && element->rule->type)
        add_string(recaster, element->object, "type", element->rule->type);
    for (; *attributes; attributes += 2)
        add_string(recaster, element->object, attributes[0], attributes[1]);
}

static void XMLCALL end_element(void *context, const XML_Char *name)
{
    (void)name;
    Recaster *recaster = context;
    if (recaster->refusal) return;
    Element *element = &recaster->open[--recaster->depth];
    if (!element->rule || !element->rule->text_member) return;
    add_string(recaster, element->object, element->rule->text_member, text_string(&element->text))
        ->valueint = element->offset;
}

static void XMLCALL take_text(void *context, const XML_Char *text, int length)
{
    Recaster *recaster = context;
    if (recaster->refusal) return;
    Element *element = &recaster->open[recaster->depth - 1];
    if (element->rule && element->rule->text_member)
        text_append(&element->text, text, (size_t)length);
}

// Entities can make a small file huge, and Tiled writes none.
static void XMLCALL start_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                                  const XML_Char *public_id, int has_internal_subset)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_internal_subset) refuse(context, "a DOCTYPE with declarations is not supported");
}

bool xml_parse(JsonFile *file, const char *shown_path, Bytes text, Error *error)
{
    // An editor that saves the file as UTF-16 leaves its declaration saying UTF-8.
    const size_t size_before = text.size;
    bytes_to_utf8(&text);
    *file = (JsonFile){.path = mem_copy_string(shown_path), .text = text};
    Recaster recaster = {.parser = XML_ParserCreate(text.size == size_before ? NULL : "UTF-8"),
                         .file = file,
                         .skipped = strspn(text.data, " \t\r\n")};
    if (!recaster.parser) return error_set(error, "there is no memory to read this file");
    XML_SetUserData(recaster.parser, &recaster);
    XML_SetElementHandler(recaster.parser, start_element, end_element);
    XML_SetCharacterDataHandler(recaster.parser, take_text);
    XML_SetStartDoctypeDeclHandler(recaster.parser, start_doctype);
    const bool parsed = XML_Parse(recaster.parser, text.data + recaster.skipped,
                                  (int)(text.size - recaster.skipped), XML_TRUE) == XML_STATUS_OK;
    if (!parsed) {
        if (recaster.refusal)
            error_set(error, "%s", recaster.refusal);
        else
            error_set(error, "this XML is damaged: %s",
                      XML_ErrorString(XML_GetErrorCode(recaster.parser)));
        const size_t offset = (size_t)offset_now(&recaster);
        error_locate(error, shown_path, text_position(text.data, MIN(offset, text.size)));
    }
    XML_ParserFree(recaster.parser);
    for (size_t i = 0; i < DEEPEST; i++)
        ARRAY_FREE(recaster.open[i].text);
    return parsed;
}
