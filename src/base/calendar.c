#include "base/calendar.h"

#include <math.h>
#include <string.h>

#include "base/list.h"

// The alarms of the unit of time that ends at its node's key.
typedef struct Day {
    PriorityNode node;
    ARRAY(Alarm *) alarms;
} Day;

static uint64_t id_of(double end)
{
    uint64_t bits;
    memcpy(&bits, &end, sizeof bits);
    return bits ^ bits >> 32; // A whole number's low bits are all zero.
}

static void free_day(void *value)
{
    Day *day = value;
    ARRAY_FREE(day->alarms);
    free(day);
}

void calendar_free(Calendar *calendar)
{
    map_free(&calendar->days_by_end, free_day);
    ARRAY_FREE(calendar->days);
}

void calendar_set(Calendar *calendar, Alarm *alarm, double time)
{
    double end = ceil(time);
    Day *day = map_get_id(&calendar->days_by_end, id_of(end));
    if (!day) {
        day = mem_alloc(sizeof *day);
        map_put_id(&calendar->days_by_end, id_of(end), day);
        priority_queue_add(&calendar->days, &day->node, end);
    }
    *alarm = (Alarm){time, day, day->alarms.count};
    ARRAY_PUSH(day->alarms, alarm);
}

// Returns whether it was empty.
static bool drop_if_empty(Calendar *calendar, Day *day)
{
    if (day->alarms.count > 0) return false;
    priority_queue_remove(&calendar->days, &day->node);
    map_remove_id(&calendar->days_by_end, id_of(day->node.key));
    free_day(day);
    return true;
}

void calendar_cancel(Calendar *calendar, Alarm *alarm)
{
    Day *day = alarm->day;
    Alarm *last = day->alarms.items[--day->alarms.count];
    day->alarms.items[alarm->place] = last;
    last->place = alarm->place;
    alarm->day = NULL;
    drop_if_empty(calendar, day);
}

void calendar_ring(Calendar *calendar, double now, void (*ring)(Alarm *alarm, void *context),
                   void *context)
{
    enum { LOOK_AHEAD = 32, ITEM_BYTES = 39 };
    while (calendar->days.count > 0 && calendar->days.items[0]->key < now + 1) {
        Day *day = LIST_ITEM(calendar->days.items[0], Day, node);
        Alarm **alarms = day->alarms.items;
        size_t count = day->alarms.count, kept = 0;
        for (size_t i = 0; i < count; i++) {
            // `ring` is likely to read what follows the alarm in its item.
            const char *soon = (const char *)alarms[MIN(i + LOOK_AHEAD, count - 1)];
            PREFETCH(soon);
            PREFETCH(soon + ITEM_BYTES);
            Alarm *alarm = alarms[i];
            if (alarm->time <= now) {
                alarm->day = NULL;
                ring(alarm, context);
            } else {
                alarm->place = kept;
                alarms[kept++] = alarm;
            }
        }
        day->alarms.count = kept;
        if (!drop_if_empty(calendar, day)) return; // `now` is partway through it.
    }
}
