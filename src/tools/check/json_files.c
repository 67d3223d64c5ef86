// What is checked in every JSON file, and how the engine's readers are put to work on one.
#include <string.h>

#include "checker.h"

typedef ARRAY(const cJSON *) NodeList;

Site json_site(GameFile *file, const cJSON *node, Harm harm)
{
    return (Site){.file = file,
                  .offset = json_value_offset(node),
                  .harm = harm,
                  .tie = harm == HARM_BREAKS ? TIE_NEEDS : TIE_USES};
}

Site json_name_site(GameFile *file, const cJSON *member)
{
    return minor_site(file, json_name_offset(&file->json, member));
}

bool json_is_remark(const char *key)
{
    return strchr("_/$#", *key) || string_equal_folded(key, "comment");
}

static int compare_members(const void *a, const void *b)
{
    const cJSON *left = *(const cJSON *const *)a, *right = *(const cJSON *const *)b;
    int order = strcmp(left->string, right->string);
    return order ? order : COMPARE(json_value_offset(left), json_value_offset(right));
}

static void note_repeated_keys(Checker *checker, GameFile *file, const cJSON *node,
                               NodeList *members)
{
    members->count = 0;
    JSON_EACH (member, node)
        if (member->string && !json_is_remark(member->string)) ARRAY_PUSH(*members, member);
    ARRAY_SORT(*members, compare_members);
    for (size_t i = 1; i < members->count && !notes_are_full(file, HARM_MINOR); i++) {
        const cJSON *member = members->items[i], *earlier = members->items[i - 1];
        if (strcmp(member->string, earlier->string) != 0) continue;
        note(checker, json_name_site(file, member),
             "duplicate key '%.100s', also on line %d; remove or rename one of them",
             member->string,
             text_position(file->text.data, json_name_offset(&file->json, earlier)).line);
    }
    JSON_EACH (child, node)
        if (child->child) note_repeated_keys(checker, file, child, members);
}

bool json_file_read(Checker *checker, GameFile *file, Harm harm)
{
    Error error;
    bool parsed = asset_audit_json(checker->vfs, file->path, &file->json, &file->audit, &error);
    for (size_t i = 0; i < file->audit.slips.count; i++)
        note_error(checker, file, harm, &file->audit.slips.items[i]);
    if (!parsed) {
        note_error(checker, file, harm, &error);
        return false;
    }
    file->text = file->json.text;
    NodeList members = {0};
    note_repeated_keys(checker, file, file->json.root, &members);
    ARRAY_FREE(members);
    return true;
}

// A reader may go on to miss what was taken out: in the object that held it, or by its name.
typedef struct {
    const cJSON *node, *parent;
} Removal;

static bool follows_from(Removal removal, const cJSON *blamed)
{
    const char *name = removal.node->string;
    return blamed == removal.parent ||
           (name && cJSON_IsString(blamed) && strcmp(blamed->valuestring, name) == 0);
}

bool json_file_try(Checker *checker, GameFile *file, Harm harm, JsonReader reader)
{
    ARRAY(Removal) removals = {0};
    JsonAudit *audit = &file->audit;
    bool clean = true;
    for (;;) {
        Error error;
        audit->blamed = NULL;
        audit->warnings.count = 0;
        if (reader(checker, &file->json, &error)) break;
        clean = false;
        const cJSON *blamed = audit->blamed;
        bool is_new = true;
        for (size_t i = 0; blamed && i < removals.count; i++)
            is_new &= !follows_from(removals.items[i], blamed);
        if (is_new) note_error(checker, file, harm, &error);
        const cJSON *parent = blamed ? json_remove(&file->json, blamed) : NULL;
        if (!parent || notes_are_full(file, harm)) break;
        ARRAY_PUSH(removals, (Removal){blamed, parent});
    }
    Error root = {0};
    json_locate(&file->json, file->json.root, &root);
    for (size_t i = 0; i < audit->warnings.count; i++)
        if (clean || strcmp(audit->warnings.items[i].place, root.place) != 0)
            note_error(checker, file, HARM_MINOR, &audit->warnings.items[i]);
    ARRAY_FREE(removals);
    return clean;
}

static void note_unread_in(Checker *checker, GameFile *file, const cJSON *object, const Map *homes)
{
    const JsonAudit *audit = &file->audit;
    JSON_EACH (member, object) {
        if (notes_are_full(file, HARM_MINOR)) return;
        Suggestion suggestion = suggestion_for(member->string);
        bool asked = false, any_asked = false;
        for (size_t i = 0; i < audit->questions.count; i++) {
            if (audit->questions.items[i].object != object) continue;
            any_asked = true;
            asked |= strcmp(audit->questions.items[i].name, member->string) == 0;
            suggestion_offer(&suggestion, audit->questions.items[i].name);
        }
        if (!any_asked) return; // Its reader walks it, and judges the keys itself.
        if (asked && cJSON_IsObject(member)) note_unread_in(checker, file, member, homes);
        if (asked || json_is_remark(member->string)) continue;
        const char *home = map_get(homes, member->string);
        if (home && object == file->json.root)
            note(checker, json_name_site(file, member), "'%.100s' is ignored here; move it to %s",
                 member->string, home);
        else
            note_suggesting(checker, json_name_site(file, member), &suggestion, "remove it",
                            "unknown setting '%.100s' is ignored", member->string);
    }
}

void json_file_note_unread(Checker *checker, GameFile *file, const Map *homes)
{
    if (cJSON_IsObject(file->json.root)) note_unread_in(checker, file, file->json.root, homes);
}
