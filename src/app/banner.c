#include "banner.h"

#include <string.h>

#define NEWS_TIME (1500 * NANOSECONDS_PER_MILLISECOND)

#define ERROR_BACKGROUND ((Color){58, 16, 22, 255})
#define ERROR_EDGE ((Color){255, 84, 84, 255})
#define PLACE_COLOR ((Color){255, 170, 160, 255})
#define CODE_COLOR ((Color){255, 224, 150, 255})
#define FOOTER_COLOR ((Color){205, 175, 178, 255})
#define NEWS_BACKGROUND ((Color){18, 62, 40, 255})

void banner_free(Banner *banner)
{
    ARRAY_FREE(banner->place);
    ARRAY_FREE(banner->message);
    ARRAY_FREE(banner->code);
    ARRAY_FREE(banner->footer);
    ARRAY_FREE(banner->news);
    panel_free(&banner->panel);
}

// Lua's messages call the game's folder "resources", and the engine's give it its real name.
static const char *within_game(const Vfs *vfs, const char *place)
{
    const char *folders[] = {vfs_root(vfs), "resources"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (string_starts_with(place, folders[i]) && place[strlen(folders[i])] == '/')
            return place + strlen(folders[i]) + 1;
    return place;
}

// The line that "file:line" or "file:line:column" names, if the file is text.
static void quote_line(const Vfs *vfs, const char *place, Text *out)
{
    enum { LONGEST_QUOTE = 300 };
    const char *colon = strchr(place, ':');
    char *spelled = string_format("%.*s", colon ? (int)(colon - place) : 0, place);
    char *path = path_normalize(spelled);
    Bytes source;
    Error error;
    if (colon && path && vfs_read(vfs, path, &source, &error)) {
        bytes_to_utf8(&source);
        const char *at = strlen(source.data) == source.size ? source.data : "";
        for (long line = strtol(colon + 1, NULL, 10); line > 1 && *at; line--, at += *at == '\n')
            at += strcspn(at, "\n");
        at += strspn(at, " \t");
        char *quote = string_format("%.*s", (int)MIN(strcspn(at, "\r\n"), LONGEST_QUOTE), at);
        for (char *tab = quote; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        text_append_printable(out, quote, BREAKS_NONE);
        free(quote);
        free(source.data);
    }
    free(path);
    free(spelled);
}

void banner_set_problem(Banner *banner, const Vfs *vfs, Problem problem)
{
    banner->place.count = banner->message.count = banner->code.count = banner->footer.count = 0;
    banner->changed = true;
    if (!problem.error) return;
    const char *place = within_game(vfs, problem.error->place);
    text_append_printable(&banner->place, *place ? place : "error", BREAKS_NONE);
    text_append_printable(&banner->message, *problem.error->message ? problem.error->message : " ",
                          BREAKS_ALL);
    quote_line(vfs, place, &banner->code);
    if (problem.context) text_format(&banner->footer, "In %s. ", problem.context);
    if (problem.others) text_format(&banner->footer, "%zu more in the terminal. ", problem.others);
    text_format(&banner->footer, "%s", problem.advice);
}

void banner_set_news(Banner *banner, const char *news)
{
    banner->news.count = 0;
    text_append_printable(&banner->news, news, BREAKS_NONE);
    banner->news_end = clock_now() + NEWS_TIME;
    banner->changed = true;
}

// Returns the height that it takes. Unless `visible`, it only measures.
static int lay_out_error(Banner *banner, bool visible)
{
    enum { OTHER_LINES = 7 };
    Panel *panel = &banner->panel;
    int gap = panel->font_size / 2, y = gap + 2;
    const struct {
        Text *text;
        int lines, indent;
        Color color;
    } parts[] = {
        {&banner->place, 1, 0, PLACE_COLOR},
        {&banner->message, panel->window.height / panel->line - OTHER_LINES, 0, PANEL_TEXT},
        {&banner->code, 1, panel->font_size, CODE_COLOR},
        {&banner->footer, 3, 0, FOOTER_COLOR},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        int x = gap + parts[i].indent;
        Rect box = {(float)x, (float)y, (float)(panel->window.width - gap - x), 0};
        int height = panel_write(panel, text_string(parts[i].text), box, parts[i].lines, TEXT_LEFT,
                                 visible ? parts[i].color : (Color){0});
        y += height ? height + gap / 2 : 0;
    }
    return y + gap / 2;
}

static void paint_error(Banner *banner)
{
    Panel *panel = &banner->panel;
    panel_begin(panel, (Size){panel->window.width, lay_out_error(banner, false)}, ERROR_BACKGROUND);
    panel_fill(panel, (Rect){0, 0, (float)panel->size.width, 2}, ERROR_EDGE);
    lay_out_error(banner, true);
    panel_end(panel);
}

static void paint_news(Banner *banner)
{
    Panel *panel = &banner->panel;
    int gap = panel->font_size / 4;
    panel_begin(panel, (Size){panel->window.width, panel->line + 2 * gap}, NEWS_BACKGROUND);
    Rect box = {(float)(2 * gap), (float)gap, (float)(panel->window.width - 4 * gap), 0};
    panel_write(panel, text_string(&banner->news), box, 1, TEXT_LEFT, PANEL_TEXT);
    panel_end(panel);
}

void banner_repaint(Banner *banner, Screen *screen, const Vfs *vfs)
{
    bool changed = banner->changed;
    banner->changed = false;
    if (banner->news.count && (banner->message.count || clock_now() > banner->news_end))
        banner->news.count = 0;
    if (!banner->message.count && !banner->news.count) return;
    if (panel_fit(&banner->panel, screen, vfs) || changed)
        (banner->message.count ? paint_error : paint_news)(banner);
}

void banner_show(Banner *banner)
{
    Panel *panel = &banner->panel;
    if (banner->message.count || banner->news.count)
        panel_show(panel, 0, panel->window.height - panel->size.height);
}
