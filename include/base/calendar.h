// Alarms by time, in units of which many fall in each: a priority queue of whole units, each with a
// plain array of its alarms. Setting, cancelling and ringing one then cost the same however many
// there are. Alarms live inside other items. A zeroed calendar is empty.
#pragma once

#include "base/map.h"
#include "base/priority_queue.h"

typedef struct {
    double time;
    struct Day *day; // NULL while it is not set.
    size_t place;
} Alarm;

typedef struct {
    PriorityQueue days;
    Map days_by_end;
} Calendar;

void calendar_free(Calendar *calendar);

// `time` is above 0, and may be infinite.
void calendar_set(Calendar *calendar, Alarm *alarm, double time);
void calendar_cancel(Calendar *calendar, Alarm *alarm);

// Takes out each alarm whose time is at most `now`, in no useful order. `ring` must not use the
// calendar.
void calendar_ring(Calendar *calendar, double now, void (*ring)(Alarm *alarm, void *context),
                   void *context);
