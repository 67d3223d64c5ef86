// The custom properties of a map's objects, as overrides of a template's. This follows
// components/tilemap_actors.c.
#include <string.h>

#include "actors.h"
#include "components/tilemap.h"
#include "properties.h"
#include "scripts.h"

typedef struct {
    Checker *checker;
    GameFile *file;
    const MapObject *object;
    const ActorShape *template;
} Overriding;

static void note_fault(const Overriding *at, const MapValue *value, const Error *error)
{
    note(at->checker, minor_site(at->file, 0), "object %d (%.60s), property '%.100s': %s",
         (int)at->object->id, at->object->class_name, value->name, error->message);
}

static bool is_replaced(const ActorShape *template, const ComponentShape *shape)
{
    const ComponentShape *first = template->components;
    while (strcmp(first->key, shape->key) != 0)
        first = first->previous;
    return first != shape;
}

static const char *type_name(NamedType type)
{
    if (type.native) return type.native->name;
    return type.script && type.script->source ? type.script->source->global : "";
}

// By key, or else by type. Every object's actor has a Transform.
static bool find_type(const Overriding *at, Suggestion *name, NamedType *type)
{
    for (int by_type = 0; by_type < 2; by_type++) {
        for (const ComponentShape *own = at->template->components; own; own = own->previous) {
            if (is_replaced(at->template, own)) continue;
            const char *own_name = by_type ? type_name(own->type) : own->key;
            *type = own->type;
            if (strcmp(own_name, name->wanted) == 0) return true;
            if (!*own_name) return true; // Its type is in doubt, and has been noted.
            suggestion_offer(name, own_name);
        }
    }
    suggestion_offer(name, "Transform");
    *type = (NamedType){.native = native_named(at->checker, "Transform")};
    return strcmp(name->wanted, "Transform") == 0;
}

// `source` is the property that holds `value`, or is it.
static bool check_field(const Overriding *at, const MapValue *source, NamedType type,
                        const char *field, const MapValue *value)
{
    if (!blueprint_is_property(&(cJSON){.string = (char *)field}) || value->kind == VALUE_OBJECT)
        return true;
    Error error;
    push_map_value(at->checker->L, value);
    const bool ok = try_override(at->checker, type, field, &error);
    if (!ok) note_fault(at, source, &error);
    return ok;
}

static void check_named(const Overriding *at, const MapValue *value, const char *dot)
{
    char wanted[128];
    snprintf(wanted, sizeof wanted, "%.*s", (int)MIN(dot - value->name, 127), value->name);
    Suggestion suggestion = suggestion_for(wanted);
    NamedType type;
    if (find_type(at, &suggestion, &type)) {
        check_field(at, value, type, dot + 1, value);
        return;
    }
    Error error;
    error_set(&error, "the template has no component with the key or type '%s'", wanted);
    error_suggest(&error, &suggestion);
    note_fault(at, value, &error);
}

// A script that has the field takes it. What only the map's reader uses is no concern here.
static void check_bare(const Overriding *at, const MapValue *value)
{
    bool for_native = false;
    for (const ComponentShape *own = at->template->components; own; own = own->previous) {
        if (is_replaced(at->template, own)) continue;
        if (!own->type.native && script_may_have(at->checker, own->type.script, value->name))
            return;
        for_native |= own->type.native && native_property(own->type.native, value->name);
    }
    for (const ComponentShape *own = at->template->components; own; own = own->previous) {
        const NativeType *native = own->type.native;
        const bool takes_it = for_native ? native && native_property(native, value->name) : !native;
        if (takes_it && !is_replaced(at->template, own) &&
            !check_field(at, value, own->type, value->name, value))
            return;
    }
}

static void check_override(const Overriding *at, const MapValue *value)
{
    Suggestion name = suggestion_for(value->name);
    NamedType type;
    const char *dot = strrchr(value->name, '.');
    if (value->kind == VALUE_CLASS && find_type(at, &name, &type)) {
        for (const MapValue *member = value->members; member; member = member->next)
            check_field(at, value, type, member->name, member);
    } else if (dot) {
        check_named(at, value, dot);
    } else {
        check_bare(at, value);
    }
}

void check_map_overrides(Checker *checker, GameFile *file, const MapObject *object,
                         const GameFile *template)
{
    const Overriding at = {checker, file, object, template->shape};
    if (!at.template || at.template->incomplete) return;
    const MapValue *const chains[] = {object->properties, object->tile_properties};
    for (size_t i = 0; i < COUNT_OF(chains); i++) {
        for (const MapValue *value = chains[i]; value && !notes_are_full(file, HARM_MINOR);
             value = value->next) {
            const MapValue *own = map_value_find(object->properties, value->name);
            if (value == (own ? own : map_value_find(chains[1], value->name)))
                check_override(&at, value);
        }
    }
}
