#include "stats.h"

void stats_free(Stats *stats)
{
    ARRAY_FREE(stats->frame_ms);
}

void stats_add_update(Stats *stats, const Engine *engine)
{
    if (!stats->enabled) return;
    Nanoseconds total = 0;
    for (size_t i = 0; engine_phase_name(i) && stats->frame_ms.count > 0; i++) {
        stats->phase_totals[i] += engine->phase_times[i];
        total += engine->phase_times[i];
    }
    ARRAY_PUSH(stats->frame_ms, (float)time_in_ms(total));
}

void stats_add_draw(Stats *stats, Nanoseconds time, int batches)
{
    stats->batch_total += batches;
    stats->draw_count++;
    if (stats->frame_ms.count < 2) return;
    stats->render_total += time;
    stats->frame_ms.items[stats->frame_ms.count - 1] += (float)time_in_ms(time);
}

static int compare_floats(const void *a, const void *b)
{
    return COMPARE(*(const float *)a, *(const float *)b);
}

// The time that this percentage of frames did not exceed. Frame 0 counts as no time, so once the
// times are sorted it is still the first.
static double percentile(const Stats *stats, size_t percent)
{
    if (stats->frame_ms.count < 2) return 0;
    return stats->frame_ms.items[((stats->frame_ms.count - 1) * percent + 99) / 100];
}

void stats_to_json(Stats *stats, Text *out)
{
    ARRAY_SORT(stats->frame_ms, compare_floats);
    double timed_frames = (double)MAX(stats->frame_ms.count, 2) - 1, total = 0;
    for (size_t i = 0; i < stats->frame_ms.count; i++)
        total += stats->frame_ms.items[i];

    text_format(out, "{\"frames\":%zu,\"ms_per_frame\":%.6f,\"ms_p99\":%.6f,\"ms_max\":%.6f",
                stats->frame_ms.count, total / timed_frames, percentile(stats, 99),
                percentile(stats, 100));
    text_format(out, ",\"draw_calls\":%.6g,\"peak_rss_kb\":%ld,\"phases\":{",
                (double)stats->batch_total / (double)MAX(stats->draw_count, 1),
                system_peak_memory_kb());
    for (size_t i = 0; engine_phase_name(i); i++)
        text_format(out, "\"%s\":%.6f,", engine_phase_name(i),
                    time_in_ms(stats->phase_totals[i]) / timed_frames);
    text_format(out, "\"render\":%.6f}}\n", time_in_ms(stats->render_total) / timed_frames);
}
