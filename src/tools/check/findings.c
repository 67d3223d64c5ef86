// Notes as they are made, and the findings that they become.
#include <string.h>

#include "checker.h"

enum { MOST_NOTES = 100 }; // Of one harm in one file.

bool notes_are_full(const GameFile *file, Harm harm)
{
    return file->note_counts[harm] > MOST_NOTES;
}

static void add(Checker *checker, GameFile *file, TextPosition position, Harm harm,
                const char *message)
{
    if (notes_are_full(file, harm)) return;
    if (file->note_counts[harm]++ == MOST_NOTES)
        message = "this file has more problems than are listed";
    Text line = {0};
    for (const char *c = message; *c; c++)
        text_append(&line, *c == '\n' ? "\\n" : c, *c == '\n' ? 2 : 1);
    ARRAY_PUSH(checker->notes, (Note){file, position, harm, text_take(&line).data});
}

static void add_at(Checker *checker, Site site, const char *message)
{
    if (site.only_near_misses && !strstr(message, "did you mean")) return;
    if (notes_are_full(site.file, site.harm)) return; // Finding the line takes a while.
    add(checker, site.file, text_position(site.file->text.data, site.offset), site.harm, message);
}

void note(Checker *checker, Site site, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&error, format, arguments);
    va_end(arguments);
    add_at(checker, site, error.message);
}

void note_suggesting(Checker *checker, Site site, const Suggestion *suggestion, const char *advice,
                     const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&error, format, arguments);
    va_end(arguments);
    error_suggest(&error, suggestion);
    note_advising(checker, site, error.message, advice);
}

void note_advising(Checker *checker, Site site, const char *message, const char *advice)
{
    bool advised = strstr(message, "; ") != NULL;
    note(checker, site, "%s%s%s", message, advised ? "" : "; ", advised ? "" : advice);
}

void note_error(Checker *checker, GameFile *file, Harm harm, const Error *error)
{
    char *shown = vfs_shown_path(checker->vfs, file->path);
    TextPosition position;
    size_t length = error_position(error, &position);
    bool here = length == 0 || (length == strlen(shown) && string_starts_with(error->place, shown));
    if (!here) position = (TextPosition){1, 1};
    char *message =
        string_format("%s%s%s", here ? "" : error->place, here ? "" : ": ", error->message);
    add(checker, file, position, harm, message);
    free(message);
    free(shown);
}

static int compare_notes(const void *a, const void *b)
{
    const Note *left = a, *right = b;
    int order = strcmp(left->file->path, right->file->path);
    if (!order) order = COMPARE(left->position.line, right->position.line);
    if (!order) order = COMPARE(left->position.column, right->position.column);
    if (!order) order = strcmp(left->message, right->message);
    return order ? order : COMPARE(right->harm, left->harm);
}

static bool repeats(const Note *note, const Note *previous)
{
    Note alike = *note;
    alike.harm = previous->harm;
    return compare_notes(&alike, previous) == 0;
}

Findings notes_settle(Checker *checker)
{
    Findings findings = {0};
    ARRAY_SORT(checker->notes, compare_notes);
    for (size_t i = 0; i < checker->notes.count; i++) {
        const Note *note = &checker->notes.items[i];
        const GameFile *file = note->file;
        if (i > 0 && repeats(note, note - 1)) continue;
        bool is_error =
            (note->harm == HARM_BREAKS && file->vital) || (note->harm == HARM_BLOCKS && file->used);
        bool spared = note->harm != HARM_MINOR && !file->used && !is_error;
        char *message = string_format("%s%s", note->message,
                                      spared ? " (the game does not seem to use this file)" : "");
        ARRAY_PUSH(findings.list, (Finding){vfs_shown_path(checker->vfs, file->path),
                                            note->position, is_error, message});
        findings.error_count += is_error;
    }
    for (size_t i = 0; i < checker->notes.count; i++)
        free(checker->notes.items[i].message);
    ARRAY_FREE(checker->notes);
    return findings;
}

void findings_report(const Findings *findings)
{
    for (size_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = &findings->list.items[i];
        char *place = string_format("%s:%d:%d", finding->file, finding->position.line,
                                    finding->position.column);
        (finding->is_error ? report_error : report_warning)(place, "%s", finding->message);
        free(place);
    }
}

void findings_free(Findings *findings)
{
    for (size_t i = 0; i < findings->list.count; i++) {
        free(findings->list.items[i].file);
        free(findings->list.items[i].message);
    }
    ARRAY_FREE(findings->list);
}
