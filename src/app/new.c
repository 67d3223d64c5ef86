// `engine new DIR` and `engine definitions GAME`: write a game, or the files that editors read.
#include <string.h>

#include "app/commands.h"
#include "tools/scaffold.h"

static void report_kept(const char *folder, const StringList *kept)
{
    for (size_t i = 0; i < kept->count; i++) {
        const char *name = kept->items[i];
        char *path = string_format("%s/%s", folder, name);
        if (string_ends_with_folded(name, ".json"))
            report_note(path, "kept as it is; see that it has the settings in .troupe/editor/%s",
                        name);
        else
            report_note(path, "kept as it is");
        free(path);
    }
}

// As a shell would need it. The caller frees it.
static char *shell_word(const char *word)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:@%";
    if (!word[strspn(word, PLAIN)]) return mem_copy_string(word);
    Text quoted = {0};
    text_format(&quoted, "'");
    for (const char *c = word; *c; c++)
        text_format(&quoted, *c == '\'' ? "'\\''" : "%c", *c);
    text_format(&quoted, "'");
    return text_take(&quoted).data;
}

static void say_what_next(const char *folder)
{
    char *game = shell_word(folder);
    fprintf(stderr, "Created a game. Next:\n\n");
    fprintf(stderr, "    engine %s            # Play it, with the arrow keys and Space.\n", game);
    fprintf(stderr, "    engine %s --watch    # Play it, and see each change as you save.\n", game);
    fprintf(stderr, "    engine edit %s       # Arrange its scene with the mouse.\n", game);
    fprintf(stderr, "    engine test %s       # Run its tests.\n", game);
    fprintf(stderr, "    code %s              # Open it in VS Code, and read README.md.\n", game);
    free(game);
}

int run_new(const Options *options)
{
    StringList kept = {0};
    Error error;
    bool created = scaffold_new_game(options->game, &kept, &error);
    report_kept(options->game, &kept);
    string_list_free(&kept);
    if (created)
        say_what_next(options->game);
    else
        report(&error);
    return created ? EXIT_SUCCESS : EXIT_FAILURE;
}

int run_definitions(const Options *options)
{
    StringList kept = {0};
    Error error;
    bool written = scaffold_editor_files(options->game, &kept, &error);
    report_kept(options->game, &kept);
    string_list_free(&kept);
    if (written)
        report_note(options->game, "the definitions and schemas in .troupe/ are up to date");
    else
        report(&error);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
