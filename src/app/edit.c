// `engine edit GAME`.
#include "app/commands.h"
#include "editor/editor.h"

int run_edit(const Options *options)
{
    system_catch_interrupts();
    EditorOptions editor_options = {
        .game = options->game,
        .scene = options->scene,
        .save_directory = options->save_directory,
        .limits = options->limits,
        .trusted = options->trusted,
        .has_seed = options->has_seed,
        .seed = options->seed,
    };
    Error error;
    Editor *editor = editor_open(&editor_options, &error);
    if (!editor) {
        report(&error);
        return EXIT_FAILURE;
    }
    int exit_code = editor_run(editor);
    editor_close(editor);
    return exit_code;
}
