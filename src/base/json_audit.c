#include "base/json_audit.h"

#include <string.h>

#include "base/typography.h"

void json_audit_free(JsonAudit *audit)
{
    for (size_t i = 0; i < audit->questions.count; i++)
        free(audit->questions.items[i].name);
    ARRAY_FREE(audit->questions);
    ARRAY_FREE(audit->slips);
    ARRAY_FREE(audit->warnings);
}

static void watch(cJSON *node, JsonAudit *audit)
{
    if (cJSON_IsObject(node)) node->valuestring = (char *)audit;
    for (cJSON *child = node->child; child; child = child->next)
        watch(child, audit);
}

void json_audit_watch(JsonFile *file)
{
    watch(file->root, file->audit);
}

void json_audit_note_question(const cJSON *object, const char *name)
{
    JsonAudit *audit = (void *)object->valuestring;
    ARRAY_PUSH(audit->questions, (JsonQuestion){object, mem_copy_string(name)});
}

static cJSON *parent_of(const cJSON *node, cJSON *top)
{
    for (cJSON *child = top->child; child; child = child->next) {
        cJSON *parent = child == node ? top : parent_of(node, child);
        if (parent) return parent;
    }
    return NULL;
}

const cJSON *json_remove(JsonFile *file, const cJSON *node)
{
    cJSON *parent = parent_of(node, file->root);
    if (parent) cJSON_DetachItemViaPointer(parent, (cJSON *)node);
    return parent;
}

size_t json_value_offset(const cJSON *node)
{
    return (size_t)node->valueint;
}

// The scanner has blanked comments, so only blanks and the colon lie between a name and its value.
size_t json_name_offset(const JsonFile *file, const cJSON *member)
{
    const char *text = file->text.data;
    size_t close = json_value_offset(member);
    while (close > 0 && strchr(" \t\r\n:=", text[close - 1]))
        close--;
    bool smart = close >= SMART_QUOTE_SIZE && typography_is_quote(text + close - SMART_QUOTE_SIZE);
    close -= MIN(close, smart ? SMART_QUOTE_SIZE : 1);
    for (size_t open = close; open-- > 1;)
        if (smart ? typography_is_quote(text + open)
                  : text[open] == text[close] && text[open - 1] != '\\')
            return open;
    return json_value_offset(member);
}
