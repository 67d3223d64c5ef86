#include "profiler.h"

#include <string.h>

// Figures that changed more often could not be read.
#define PERIOD (500 * NANOSECONDS_PER_MILLISECOND)

static void free_period(Period *period)
{
    ARRAY_FREE(period->phases);
    ARRAY_FREE(period->types);
    *period = (Period){0};
}

bool profiler_close(Profiler *profiler)
{
    free_period(&profiler->summing);
    free_period(&profiler->last);
    ARRAY_FREE(profiler->stopwatch.laps);
    panel_free(&profiler->panel);
    return trace_close(&profiler->trace);
}

void profiler_toggle(Profiler *profiler)
{
    profiler->shown = !profiler->shown;
    free_period(&profiler->summing);
    free_period(&profiler->last);
    profiler->frame_count = 0;
    profiler->next_repaint = 0;
    profiler->period_start = clock_now();
}

void profiler_before_update(Profiler *profiler, Engine *engine)
{
    engine->game.world.stopwatch = profiler_is_on(profiler) ? &profiler->stopwatch : NULL;
    stopwatch_reset(&profiler->stopwatch);
}

static void add_cost(Costs *costs, const char *name, Nanoseconds time, int64_t calls)
{
    size_t i = 0;
    while (i < costs->count && strncmp(costs->items[i].name, name, sizeof(Cost){0}.name - 1) != 0)
        i++;
    if (i == costs->count) {
        ARRAY_PUSH(*costs, (Cost){0});
        snprintf(costs->items[i].name, sizeof costs->items[i].name, "%s", name);
    }
    costs->items[i].ms += time_in_ms(time);
    costs->items[i].calls += (double)calls;
}

static int compare_costs(const void *a, const void *b)
{
    const Cost *left = a, *right = b;
    int order = COMPARE(right->ms, left->ms);
    return order ? order : strcmp(left->name, right->name);
}

static void take_means(Costs *costs, int frames)
{
    for (size_t i = 0; i < costs->count; i++) {
        costs->items[i].ms /= frames;
        costs->items[i].calls /= frames;
    }
    ARRAY_SORT(*costs, compare_costs);
}

// The first period is short, so that the panel is not empty for long.
static void end_period_if_due(Profiler *profiler, Nanoseconds now)
{
    Period *period = &profiler->summing;
    Nanoseconds length = profiler->last.frames ? PERIOD : PERIOD / 5;
    if (period->frames == 0 || now < profiler->period_start + length) return;
    period->seconds = time_in_seconds(now - profiler->period_start);
    period->ms /= period->frames;
    take_means(&period->phases, period->frames);
    take_means(&period->types, period->frames);
    free_period(&profiler->last);
    profiler->last = *period;
    *period = (Period){0};
    profiler->period_start = now;
}

static void add_to_frame(Profiler *profiler, FrameTime more)
{
    FrameTime *frame = &profiler->graph[(profiler->frame_count - 1) % GRAPH_FRAMES];
    frame->update_ms += more.update_ms;
    frame->draw_ms += more.draw_ms;
    Period *period = &profiler->summing;
    period->ms += more.update_ms + more.draw_ms;
    period->worst_ms = MAX(period->worst_ms, frame->update_ms + frame->draw_ms);
}

static void sum_frame(Profiler *profiler, const Engine *engine, Nanoseconds time)
{
    end_period_if_due(profiler, engine->update_start);
    Period *period = &profiler->summing;
    period->frames++;
    for (size_t i = 0; engine_phase_name(i); i++)
        add_cost(&period->phases, engine_phase_name(i), engine->phase_times[i], 0);
    for (size_t i = 0; i < profiler->stopwatch.laps.count; i++) {
        const Lap *lap = &profiler->stopwatch.laps.items[i];
        add_cost(&period->types, lap->type->name, lap->time, lap->calls);
    }
    profiler->graph[profiler->frame_count++ % GRAPH_FRAMES] = (FrameTime){0};
    add_to_frame(profiler, (FrameTime){.update_ms = (float)time_in_ms(time)});
    profiler->budget_ms = 1000.0 / engine->game.config->updates_per_second;
}

// A phase's types are laid end to end from its start, since their calls were interleaved.
static void trace_frame(Profiler *profiler, const Engine *engine, int64_t frame, Nanoseconds end)
{
    Trace *trace = &profiler->trace;
    const Stopwatch *stopwatch = &profiler->stopwatch;
    Nanoseconds start = engine->update_start;
    trace_span(trace, (Span){"frame", "frame", start, end, "frame", frame});
    for (size_t phase = 0, next = 0; engine_phase_name(phase); phase++) {
        Nanoseconds at = start, phase_end = start + engine->phase_times[phase];
        trace_span(trace, (Span){"phase", engine_phase_name(phase), start, phase_end, NULL, 0});
        for (; next < stopwatch->laps.count && stopwatch->laps.items[next].phase == phase; next++) {
            const Lap *lap = &stopwatch->laps.items[next];
            trace_span(trace,
                       (Span){"type", lap->type->name, at, at + lap->time, "calls", lap->calls});
            at += lap->time;
        }
        start = phase_end;
    }
    const Counts *counts = &profiler->counts;
    trace_counter(trace, "actors", end, (double)counts->actors);
    trace_counter(trace, "components", end, (double)counts->components);
    trace_counter(trace, "timers", end, (double)counts->routines);
    trace_counter(trace, "draws", end, (double)counts->draws);
    trace_counter(trace, "lua_bytes", end, (double)counts->lua_bytes);
    trace_commit(trace, end);
}

static void take_counts(Counts *counts, const Game *game)
{
    counts->actors = game->world.actors.live_count;
    counts->components = game->world.components.live_count;
    counts->routines = game->world.scheduler.routines.live_count;
    counts->lua_bytes = game->script->heap.used;
    counts->draws = 0;
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        counts->draws += game->renderer.queue.layers[layer].requests.count;
}

void profiler_after_update(Profiler *profiler, const Engine *engine, int64_t frame)
{
    if (!profiler_is_on(profiler)) return;
    take_counts(&profiler->counts, &engine->game);
    if (profiler->shown) sum_frame(profiler, engine, engine->update_end - engine->update_start);
    if (trace_is_recording(&profiler->trace))
        trace_frame(profiler, engine, frame, engine->update_end);
}

void profiler_after_draw(Profiler *profiler, Nanoseconds start, Nanoseconds end, int draw_calls)
{
    if (!profiler_is_on(profiler)) return;
    profiler->counts.draw_calls = draw_calls;
    trace_span(&profiler->trace, (Span){"phase", "render", start, end, NULL, 0});
    trace_counter(&profiler->trace, "draw_calls", end, draw_calls);
    trace_commit(&profiler->trace, end);
    if (!profiler->shown || profiler->frame_count == 0) return;
    profiler->summing.pictures++;
    add_cost(&profiler->summing.phases, "render", end - start, 0);
    add_to_frame(profiler, (FrameTime){.draw_ms = (float)time_in_ms(end - start)});
}
