#include "outputs.h"

#include <inttypes.h>
#include <string.h>

static bool open_output(const char *path, FILE **file, Error *error)
{
    if (!path) return true;
    *file = strcmp(path, "-") == 0 ? stdout : file_create(path, error);
    return *file != NULL;
}

bool outputs_open(Outputs *outputs, const Options *options, Error *error)
{
    *outputs = (Outputs){.options = options, .stats.enabled = options->stats != NULL};
    return open_output(options->draw_log, &outputs->draw_log, error) &&
           open_output(options->stats, &outputs->stats_file, error);
}

static void fail(Outputs *outputs, const Error *error)
{
    report(error);
    outputs->failed = true;
}

static void write_lines(Outputs *outputs, FILE *file)
{
    fwrite(text_string(&outputs->lines), 1, outputs->lines.count, file);
    outputs->lines.count = 0;
}

void outputs_after_update(Outputs *outputs, Engine *engine)
{
    Renderer *renderer = &engine->game.renderer;
    int64_t frame = outputs->frames++;
    stats_add_update(&outputs->stats, engine);
    if (outputs->draw_log) {
        draw_queue_sort(&renderer->queue);
        draw_queue_log(&renderer->queue, frame, &outputs->lines);
        write_lines(outputs, outputs->draw_log);
    }
    for (size_t i = 0; i < outputs->options->screenshots.count; i++) {
        const Screenshot *screenshot = &outputs->options->screenshots.items[i];
        if (screenshot->frame != frame) continue;
        renderer_draw(renderer, TARGET_CAPTURE);
        Error error;
        if (!screen_save_capture(renderer->screen, screenshot->path, &error)) fail(outputs, &error);
    }
}

static void close_output(Outputs *outputs, FILE *file, const char *path)
{
    Error error;
    if (file && file != stdout && !file_finish(file, path, &error)) fail(outputs, &error);
}

bool outputs_close(Outputs *outputs)
{
    const Options *options = outputs->options;
    if (!options) return true;
    if (outputs->stats_file) {
        stats_to_json(&outputs->stats, &outputs->lines);
        write_lines(outputs, outputs->stats_file);
    }
    close_output(outputs, outputs->draw_log, options->draw_log);
    close_output(outputs, outputs->stats_file, options->stats);
    for (size_t i = 0; i < options->screenshots.count && outputs->frames > 0; i++) {
        const Screenshot *screenshot = &options->screenshots.items[i];
        if (screenshot->frame >= outputs->frames)
            report_warning(screenshot->path, "not saved: the run ended before frame %" PRId64,
                           screenshot->frame);
    }
    stats_free(&outputs->stats);
    ARRAY_FREE(outputs->lines);
    return !outputs->failed;
}
