// Checks of one name that a game uses: of a file, a component type, a key and so on.
#pragma once

#include "checker.h"
#include "world/native.h"

// Each notes at `site` what is wrong with the name, and ties the site's file to the one named.
typedef void (*NameCheck)(Checker *checker, Site site, const char *name);

void check_scene_name(Checker *checker, Site site, const char *name);
void check_template_name(Checker *checker, Site site, const char *name);
void check_type_name(Checker *checker, Site site, const char *name);
void check_image_name(Checker *checker, Site site, const char *name);
void check_canvas_name(Checker *checker, Site site, const char *name);
void check_font_name(Checker *checker, Site site, const char *name);
void check_clip_name(Checker *checker, Site site, const char *name);
void check_sheet_name(Checker *checker, Site site, const char *name);
void check_map_name(Checker *checker, Site site, const char *name);
// `kind` is as for Assets.Load.
void check_asset_name(Checker *checker, Site site, const char *kind, const char *name);

void check_key_name(Checker *checker, Site site, const char *name);
void check_pad_button_name(Checker *checker, Site site, const char *name);
void check_pad_axis_name(Checker *checker, Site site, const char *name);
void check_action_name(Checker *checker, Site site, const char *name);
void check_button_name(Checker *checker, Site site, const char *name); // An action's or a pad's.
void check_axis_name(Checker *checker, Site site, const char *name);   // The game's or a pad's.
void check_binding_name(Checker *checker, Site site, const char *name);

// As the checks above, but they return what is named, or NULL.
GameFile *find_named_file(Checker *checker, Site site, AssetKind kind, const char *name);

// Both are NULL for a type that does not exist.
typedef struct {
    const NativeType *native;
    GameFile *script;
} NamedType;

NamedType find_named_type(Checker *checker, Site site, const char *name);

// The built-in type that a name means, unless the game has one of its own. Notes nothing.
const NativeType *native_named(const Checker *checker, const char *name);

// Whether an image's name may be that of a canvas, which the inert engine lacks.
bool may_be_canvas(Checker *checker, const char *name);

// Warns if `name`, which has led to the file at `path`, is in another letter case.
void note_letter_case(Checker *checker, Site site, const char *name, const char *path);
