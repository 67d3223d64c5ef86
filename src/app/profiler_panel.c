// What the profiler looks like. Everything is measured in lines of text, so it fits any window.
#include "profiler.h"

#define REPAINT_PERIOD (100 * NANOSECONDS_PER_MILLISECOND)

#define BACKGROUND ((Color){20, 23, 31, 255})
#define WELL ((Color){34, 39, 51, 255})
#define UPDATE_COLOR ((Color){86, 166, 255, 255})
#define DRAW_COLOR ((Color){255, 184, 82, 255})
#define LATE_COLOR ((Color){255, 99, 99, 255})
#define BAR_COLOR ((Color){41, 72, 112, 255})

enum { WIDTH_IN_EMS = 31, GRAPH_LINES = 3, OTHER_LINES = 4, MOST_ROWS = 12 };

static void write_line(Panel *panel, const char *text, Rect box, TextAlign align, Color color)
{
    panel_write(panel, text, box, 1, align, color);
}

static void draw_heading(Profiler *profiler, Rect box)
{
    const Period *period = &profiler->last;
    char text[100];
    snprintf(text, sizeof text, "%.2f ms a frame, worst %.1f", period->ms, period->worst_ms);
    bool late = period->ms > profiler->budget_ms;
    write_line(&profiler->panel, text, box, TEXT_LEFT, late ? LATE_COLOR : PANEL_TEXT);
    snprintf(text, sizeof text, "%.0f fps   Lua %.1f MB",
             period->frames ? period->pictures / period->seconds : 0,
             (double)profiler->counts.lua_bytes / (double)megabytes(1));
    write_line(&profiler->panel, text, box, TEXT_RIGHT, PANEL_TEXT);
}

// The scale is the game's budget for a frame, doubled or halved until the frames fill it.
static double graph_scale(const Profiler *profiler, size_t count)
{
    enum { FINEST = 16, COARSEST = 4 };
    double highest = 0, scale = profiler->budget_ms / FINEST;
    for (size_t i = 0; i < count; i++)
        highest = MAX(highest, profiler->graph[i].update_ms + profiler->graph[i].draw_ms);
    while (scale < highest && scale < profiler->budget_ms * COARSEST)
        scale *= 2;
    return scale;
}

static void draw_graph(Profiler *profiler, Rect box)
{
    Panel *panel = &profiler->panel;
    panel_fill(panel, box, WELL);
    size_t count = MIN(profiler->frame_count, GRAPH_FRAMES);
    if (count == 0) return;
    double scale = graph_scale(profiler, count);
    float per_ms = box.h / (float)scale, width = box.w / GRAPH_FRAMES, bottom = box.y + box.h;
    for (size_t age = 1; age <= count; age++) {
        FrameTime frame = profiler->graph[(profiler->frame_count - age) % GRAPH_FRAMES];
        float x = box.x + box.w - (float)age * width;
        float update = CLAMP(frame.update_ms * per_ms, 1, box.h);
        float draw = MIN(frame.draw_ms * per_ms, box.h - update);
        panel_fill(panel, (Rect){x, bottom - update, width, update}, UPDATE_COLOR);
        panel_fill(panel, (Rect){x, bottom - update - draw, width, draw}, DRAW_COLOR);
    }
    float budget = (float)profiler->budget_ms * per_ms;
    if (scale >= profiler->budget_ms)
        panel_fill(panel, (Rect){box.x, roundf(bottom - budget), box.w, 1}, LATE_COLOR);

    char text[32];
    snprintf(text, sizeof text, "%.1f ms", scale);
    Rect label = {box.x, box.y, (float)panel->font_size * 4.5F, (float)panel->line};
    panel_fill(panel, label, (Color){WELL.r, WELL.g, WELL.b, 220});
    write_line(panel, text, label, TEXT_CENTER, PANEL_FAINT);
}

// Each row has a bar behind it for its share of the list.
static void draw_costs(Panel *panel, const Costs *costs, const char *title, bool with_calls,
                       Rect box)
{
    float em = (float)panel->font_size, line = (float)panel->line;
    Rect calls = {box.x + box.w - 3.6F * em, box.y, with_calls ? 3.6F * em : 0, line};
    Rect ms = {box.x + box.w - calls.w - 3.6F * em, box.y, 3.6F * em, line};
    Rect name = {box.x, box.y, ms.x - box.x, line};
    write_line(panel, title, name, TEXT_LEFT, PANEL_FAINT);
    write_line(panel, "ms", ms, TEXT_RIGHT, PANEL_FAINT);
    if (with_calls) write_line(panel, "calls", calls, TEXT_RIGHT, PANEL_FAINT);

    double total = 1e-9;
    for (size_t i = 0; i < costs->count; i++)
        total += costs->items[i].ms;
    for (size_t i = 0; i < costs->count && name.y + 2 * line <= box.y + box.h; i++) {
        const Cost *cost = &costs->items[i];
        calls.y = ms.y = name.y += line;
        float share = (float)(cost->ms / total);
        panel_fill(panel, (Rect){box.x, name.y, roundf(box.w * share), line - 1}, BAR_COLOR);
        write_line(panel, cost->name, name, TEXT_LEFT, PANEL_TEXT);
        char text[32];
        snprintf(text, sizeof text, "%.*f", cost->ms < 100 ? 2 : 0, cost->ms);
        write_line(panel, text, ms, TEXT_RIGHT, PANEL_TEXT);
        if (cost->calls < 99999)
            snprintf(text, sizeof text, "%.*f", cost->calls < 0.95 ? 1 : 0, cost->calls);
        else
            snprintf(text, sizeof text, "%.0fk", cost->calls / 1000);
        if (with_calls) write_line(panel, text, calls, TEXT_RIGHT, PANEL_FAINT);
    }
}

static void draw_counts(Profiler *profiler, Rect box)
{
    const Counts *counts = &profiler->counts;
    char text[120];
    snprintf(text, sizeof text, "%zu actors   %zu components   %zu timers", counts->actors,
             counts->components, counts->routines);
    write_line(&profiler->panel, text, box, TEXT_LEFT, PANEL_TEXT);
    box.y += (float)profiler->panel.line;
    snprintf(text, sizeof text, "%zu draws in %d draw call%s", counts->draws, counts->draw_calls,
             counts->draw_calls == 1 ? "" : "s");
    write_line(&profiler->panel, text, box, TEXT_LEFT, PANEL_TEXT);
    write_line(&profiler->panel, "render", box, TEXT_RIGHT, DRAW_COLOR);
    box.w -= (float)profiler->panel.font_size * 4;
    write_line(&profiler->panel, "update", box, TEXT_RIGHT, UPDATE_COLOR);
}

void profiler_repaint(Profiler *profiler, Screen *screen, const Vfs *vfs)
{
    if (!profiler->shown) return;
    Panel *panel = &profiler->panel;
    Nanoseconds now = clock_now();
    if (!panel_fit(panel, screen, vfs) && now < profiler->next_repaint) return;
    profiler->next_repaint = now + REPAINT_PERIOD;

    int gap = panel->font_size / 2, fixed = (GRAPH_LINES + OTHER_LINES) * panel->line + 4 * gap;
    int rows = CLAMP((panel->window.height - fixed) / panel->line, 1, MOST_ROWS);
    Size size = {WIDTH_IN_EMS * panel->font_size + 2 * gap, fixed + rows * panel->line};
    panel_begin(panel, size, BACKGROUND);

    float line = (float)panel->line, space = (float)gap;
    Rect box = {space, space, (float)(size.width - 2 * gap), line};
    draw_heading(profiler, box);
    box.y += line + floorf(space / 2);
    box.h = GRAPH_LINES * line;
    draw_graph(profiler, box);
    box.y += box.h + floorf(space / 2);
    draw_counts(profiler, box);
    box.y += 2 * line + space;
    box.h = (float)(rows + 1) * line;

    float split = floorf(box.w * 0.41F);
    draw_costs(panel, &profiler->last.phases, "phase", false, (Rect){box.x, box.y, split, box.h});
    split += 2 * space;
    draw_costs(panel, &profiler->last.types, "component type", true,
               (Rect){box.x + split, box.y, box.w - split, box.h});
    panel_end(panel);
}

void profiler_show(Profiler *profiler)
{
    if (profiler->shown) panel_show(&profiler->panel, 0, 0);
}
