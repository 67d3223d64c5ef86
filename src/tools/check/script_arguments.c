// Names that scripts pass to the API as literals.
#include <string.h>

#include "scripts.h"
#include "world/asset_store.h"

enum { DEEPEST_CHOICE = 16 }; // Of `a and "x" or "y"`.

// FIRST_STRING is for functions that take it before or after a number.
enum { FIRST_STRING = 0, LAST_ARGUMENT = -1 };

typedef struct {
    const char *table;    // NULL for a method of an actor.
    const char *function; // NULL for any.
    int argument;
    NameCheck check;
    const char *option; // If set, the argument is a table, and the name is this field of it.
} Parameter;

static void check_wanted_type(Checker *checker, Site site, const char *name)
{
    if (native_named(checker, name) || scripts_own_type(checker, name)) return;
    site.harm = HARM_MINOR;
    AssetFile file;
    if (asset_find(checker->vfs, ASSET_SCRIPT, name, &file, NULL)) {
        note_letter_case(checker, site, name, file.path);
        return;
    }
    Suggestion suggestion = suggestion_for(name);
    for (const NativeType *const *type = checker->game->world.native_types; *type; type++)
        suggestion_offer(&suggestion, (*type)->name);
    for (size_t i = 0; i < checker->scripts.count; i++)
        if (checker->scripts.items[i]->name)
            suggestion_offer(&suggestion, checker->scripts.items[i]->name);
    note_suggesting(checker, site, &suggestion, "correct the name, or remove the call",
                    "there is no component type '%.100s' to find", name);
}

static void check_entered_scene(Checker *checker, Site site, const char *name)
{
    site.tie = TIE_ENTERS;
    if (site.file->source) site.harm = HARM_BLOCKS;
    check_scene_name(checker, site, name);
}

static void check_asset_kind(Checker *checker, Site site, const char *kind)
{
    Error error;
    if (!checker->habits.hidden_kinds && !asset_store_shelf(checker->L, kind, &error))
        note(checker, site, "%s", error.message);
}

static void check_theme_sound(Checker *checker, Site site, const char *name)
{
    if (*name) check_clip_name(checker, site, name);
}

static void check_audio_group(Checker *checker, Site site, const char *name)
{
    Suggestion suggestion = suggestion_for(name);
    for (const char *const *group = AUDIO_GROUP_NAMES; *group; group++) {
        if (strcmp(*group, name) == 0) return;
        suggestion_offer(&suggestion, *group);
    }
    note_suggesting(checker, site, &suggestion, "the manual's page on audio lists the groups",
                    "there is no volume group '%.100s'", name);
}

#define ROW(table, function, argument, check)                                                      \
    {                                                                                              \
        table, function, argument, check, NULL                                                     \
    }

static const Parameter PARAMETERS[] = {
    ROW(NULL, "AddComponent", 1, check_type_name),
    ROW(NULL, "GetComponent", 1, check_wanted_type),
    ROW(NULL, "GetComponents", 1, check_wanted_type),
    ROW("Actor", "Instantiate", 1, check_template_name),
    ROW("Assets", "GetState", 1, check_asset_kind),
    ROW("Assets", "Load", 1, check_asset_kind),
    ROW("Assets", "Preload", 1, check_scene_name),
    ROW("Assets", "Reload", 1, check_asset_kind),
    ROW("Assets", "Unload", 1, check_asset_kind),
    ROW("Audio", "FadeIn", FIRST_STRING, check_clip_name),
    ROW("Audio", "GetDuration", 1, check_clip_name),
    ROW("Audio", "GetGroupVolume", 1, check_audio_group),
    ROW("Audio", "Play", FIRST_STRING, check_clip_name),
    ROW("Audio", "SetGroup", 2, check_audio_group),
    ROW("Audio", "SetGroupVolume", 1, check_audio_group),
    ROW("Audio", "SetTempo", 1, check_clip_name),
    ROW("Canvas", "Clear", 1, check_canvas_name),
    ROW("Canvas", "Draw", 1, check_canvas_name),
    ROW("Canvas", "DrawScene", 1, check_canvas_name),
    ROW("Canvas", "SetCamera", 1, check_canvas_name),
    ROW("Draw", "Image", 1, check_image_name),
    ROW("Draw", "NineSlice", 1, check_image_name),
    ROW("Image", "Draw", 1, check_image_name),
    ROW("Image", "DrawEx", 1, check_image_name),
    ROW("Image", "DrawUI", 1, check_image_name),
    ROW("Image", "DrawUIEx", 1, check_image_name),
    ROW("Image", "GetSize", 1, check_image_name),
    ROW("Input", "GetAction", FIRST_STRING, check_action_name),
    ROW("Input", "GetActionDown", FIRST_STRING, check_action_name),
    ROW("Input", "GetActionStrength", FIRST_STRING, check_action_name),
    ROW("Input", "GetActionUp", FIRST_STRING, check_action_name),
    ROW("Input", "GetAxis", FIRST_STRING, check_axis_name),
    ROW("Input", "GetBindings", 1, check_action_name),
    ROW("Input", "GetButton", FIRST_STRING, check_button_name),
    ROW("Input", "GetButtonDown", FIRST_STRING, check_button_name),
    ROW("Input", "GetButtonUp", FIRST_STRING, check_button_name),
    ROW("Input", "GetControllerAxis", FIRST_STRING, check_pad_axis_name),
    ROW("Input", "GetControllerButton", FIRST_STRING, check_pad_button_name),
    ROW("Input", "GetControllerButtonDown", FIRST_STRING, check_pad_button_name),
    ROW("Input", "GetControllerButtonUp", FIRST_STRING, check_pad_button_name),
    ROW("Input", "GetKey", 1, check_key_name),
    ROW("Input", "GetKeyDown", 1, check_key_name),
    ROW("Input", "GetKeyUp", 1, check_key_name),
    ROW("Input", "ResetBindings", 1, check_action_name),
    ROW("Input", "SetBindings", 1, check_action_name),
    ROW("Input", "SetBindings", 2, check_binding_name),
    ROW("Scene", "Load", 1, check_entered_scene),
    ROW("Text", "Draw", 4, check_font_name),
    ROW("Text", "Measure", 2, check_font_name),
    ROW("UI", "Image", 1, check_image_name),
    ROW("UI", "ImageButton", 1, check_image_name),
    {"Text", "DrawEx", 4, check_font_name, "font"},
    {"Text", "Measure", 2, check_font_name, "font"},
    {"UI", "SetTheme", 1, check_font_name, "font"},
    {"UI", "SetTheme", 1, check_image_name, "button_background"},
    {"UI", "SetTheme", 1, check_image_name, "panel_background"},
    {"UI", "SetTheme", 1, check_theme_sound, "move_sound"},
    {"UI", "SetTheme", 1, check_theme_sound, "accept_sound"},
    {"UI", "SetTheme", 1, check_theme_sound, "cancel_sound"},
    {"UI", NULL, LAST_ARGUMENT, check_font_name, "font"},
    {"UI", NULL, LAST_ARGUMENT, check_image_name, "background"},
    {"UI", NULL, LAST_ARGUMENT, check_image_name, "icon"},
};

// Scene.Load("level" .. n) may enter any scene whose name starts so.
static void tie_to_prefix(Checker *checker, GameFile *file, const char *prefix)
{
    const Map *scenes = &checker->by_name[ASSET_SCENE];
    for (size_t i = 0; i < scenes->capacity && *prefix; i++) {
        GameFile *scene = scenes->entries[i].value;
        if (scene && string_starts_with(scene->name, prefix)) files_tie(file, scene, TIE_ENTERS);
    }
}

static void check_value(Checker *checker, Site site, const Parameter *parameter, const Expr *value,
                        int depth)
{
    value = expr_resolve(value);
    if (!value || depth == DEEPEST_CHOICE) return;
    site.offset = value->offset;
    if (value->kind == EXPR_STRING) {
        parameter->check(checker, site, value->text);
    } else if (value->kind == EXPR_AND || value->kind == EXPR_OR) {
        site = minor_site(site.file, site.offset);
        if (value->kind == EXPR_OR) check_value(checker, site, parameter, value->object, depth + 1);
        check_value(checker, site, parameter, value->first, depth + 1);
    } else if (field_of_self(value)) {
        // Scenes and templates supply these.
        map_put(&site.file->source->file_fields, value->text, (void *)&parameter->check);
    } else if (value->kind == EXPR_CONCAT && parameter->check == check_entered_scene &&
               expr_is(value->object, EXPR_STRING)) {
        tie_to_prefix(checker, site.file, expr_resolve(value->object)->text);
    }
}

static const Expr *argument_for(const Parameter *parameter, const Expr *call)
{
    if (parameter->argument == FIRST_STRING) {
        const Expr *first = expr_resolve(call->first), *second = expr_argument(call, 2);
        double number;
        bool is_string = expr_is(first, EXPR_STRING) && !string_to_number(first->text, &number);
        if (is_string || !second || expr_is(second, EXPR_BOOLEAN)) return first;
        return expr_is(second, EXPR_STRING) || expr_is(first, EXPR_NUMBER) ? second : NULL;
    }
    const Expr *argument = expr_resolve(expr_argument(call, parameter->argument));
    if (!parameter->option) return argument;
    for (const Expr *next = call->first; next && parameter->argument == LAST_ARGUMENT;
         next = next->next)
        argument = expr_resolve(next);
    for (const Expr *field = expr_is(argument, EXPR_TABLE) ? argument->first : NULL; field;
         field = field->next)
        if (strcmp(field->text, parameter->option) == 0) return field->value;
    return NULL;
}

static bool takes(const Checker *checker, const Expr *call, const Parameter *parameter)
{
    const char *called = expr_resolve(call->object)->text;
    if (!parameter->function) // These two take a table that is not one of options.
        return strcmp(called, "DragSource") != 0 && strcmp(called, "SetTheme") != 0 &&
               calls_library(checker, call, parameter->table, called);
    if (parameter->table)
        return calls_library(checker, call, parameter->table, parameter->function);
    return call->object->with_colon &&
           expr_is_named(call->object, EXPR_FIELD, parameter->function) &&
           !set_has(&checker->habits.fields_assigned, parameter->function);
}

static void check_asset_call(Checker *checker, GameFile *file, const Expr *call)
{
    const Expr *kind = expr_resolve(call->first), *name = expr_resolve(expr_argument(call, 2));
    bool needs_file = calls_library(checker, call, "Assets", "Load") ||
                      calls_library(checker, call, "Assets", "Reload") ||
                      calls_library(checker, call, "Assets", "Unload");
    if (!needs_file || !expr_is(kind, EXPR_STRING) || !expr_is(name, EXPR_STRING)) return;
    Site site = raising_site(file, call);
    site.offset = name->offset;
    check_asset_name(checker, site, kind->text, name->text);
}

void check_arguments(Checker *checker, GameFile *file)
{
    EACH_EXPR (call, file) {
        if (call->kind != EXPR_CALL || !is_checked(file, call) ||
            !expr_is(call->object, EXPR_FIELD))
            continue;
        check_asset_call(checker, file, call);
        for (size_t i = 0; i < COUNT_OF(PARAMETERS); i++)
            if (takes(checker, call, &PARAMETERS[i]))
                check_value(checker, raising_site(file, call), &PARAMETERS[i],
                            argument_for(&PARAMETERS[i], call), 0);
    }
}
