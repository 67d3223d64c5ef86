// Watching the engine's own readers at work on a JSON file, so that a checker needs no second list
// of the file's keys and rules.
#pragma once

#include "base/json.h"

typedef ARRAY(Error) ErrorList;

// One call of json_member.
typedef struct {
    const cJSON *object;
    char *name;
} JsonQuestion;

// Starts zeroed, and must stay in place for as long as its file.
struct JsonAudit {
    ErrorList slips;     // Syntax errors whose meaning is plain, such as a missing comma.
    ErrorList warnings;  // From json_warn, which then prints nothing.
    const cJSON *blamed; // Where an error was last placed.
    ARRAY(JsonQuestion) questions;
};

// As json_parse_within, but reads on past a slip as if it had been mended, unless `audit` is NULL.
bool json_parse_audited(JsonFile *file, const char *path, Bytes text, int deepest, JsonAudit *audit,
                        Error *error);
void json_audit_free(JsonAudit *audit);

// Has the audit record, from now on, which members each object of the file is asked for.
void json_audit_watch(JsonFile *file);
// For json_member. A watched object keeps its audit in `valuestring`, which objects do not use.
void json_audit_note_question(const cJSON *object, const char *name);

// Takes a node other than the root out of the file's tree, and returns its parent; else NULL. The
// node stays readable.
const cJSON *json_remove(JsonFile *file, const cJSON *node);

// Offsets in the file's text: of a value, and of the name that it has as a member.
size_t json_value_offset(const cJSON *node);
size_t json_name_offset(const JsonFile *file, const cJSON *member);
