#include "assets/clip.h"

#include <math.h>

#define DEFAULT_SECONDS 0.1

const char *const CLIP_DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};

int clip_highest_frame(const AnimationClip *clip)
{
    if (!clip->frames) return clip->first + clip->count - 1;
    int highest = 0;
    for (int i = 0; i < clip->count; i++)
        highest = MAX(highest, clip->frames[i]);
    return highest;
}

// A round is played in steps. A ping-pong does not show twice the frames at which it turns.
static int steps_in_round(const AnimationClip *clip)
{
    return clip_round(clip) == 2 ? 2 * clip->count - 2 : clip->count;
}

static int place_of_step(const AnimationClip *clip, int step)
{
    int place = step < clip->count ? step : 2 * clip->count - 2 - step;
    bool reversed = clip->direction == CLIP_REVERSE || clip->direction == CLIP_PINGPONG_REVERSE;
    return reversed ? clip->count - 1 - place : place;
}

static int frame_of_step(const AnimationClip *clip, int step)
{
    int place = place_of_step(clip, step);
    return clip->frames ? clip->frames[place] : clip->first + place;
}

static double seconds_of_step(const AnimationClip *clip, const double *sheet_durations, int step)
{
    if (clip->durations) return clip->durations[place_of_step(clip, step)];
    if (clip->fps > 0) return 1 / clip->fps;
    return sheet_durations ? sheet_durations[frame_of_step(clip, step)] : DEFAULT_SECONDS;
}

static double seconds_of_steps(const AnimationClip *clip, const double *sheet_durations, int count)
{
    double seconds = 0;
    for (int step = 0; step < count; step++)
        seconds += seconds_of_step(clip, sheet_durations, step);
    return seconds;
}

ClipMoment clip_moment(const AnimationClip *clip, const double *sheet_durations, double time)
{
    int steps = steps_in_round(clip);
    double round = seconds_of_steps(clip, sheet_durations, steps);
    if (clip->repeats) {
        // After its whole rounds, a ping-pong has either the first frame left, or one more way.
        int rounds = clip->repeats / clip_round(clip);
        int rest = clip_round(clip) == 1 ? 0 : clip->repeats % 2 ? clip->count : 1;
        double end = rounds * round + seconds_of_steps(clip, sheet_durations, rest);
        if (time >= end)
            return (ClipMoment){frame_of_step(clip, (rest ? rest : steps) - 1), end, true};
    }
    double until = floor(time / round) * round;
    int step = 0;
    while ((until += seconds_of_step(clip, sheet_durations, step)) <= time && step + 1 < steps)
        step++;
    return (ClipMoment){frame_of_step(clip, step), until, false};
}
