#include "world/events.h"

#include "base/limits.h"
#include "read_ahead.h"
#include "world/actor.h"
#include "world/callbacks.h"
#include "world/overdue.h"
#include "world/scheduler.h"
#include "world/stopwatch.h"

enum { SHALLOW_DEPTH = 16 };

typedef struct {
    const char *name;
    char *callback; // How errors name a handler of this event.
    List subscriptions;
    size_t users; // Subscriptions and queued changes. A game may make up names without end.
} Topic;

typedef struct {
    Link in_topic, in_component;
    Topic *topic;
    Component *component;    // NULL if the subscriber is not one.
    int subscriber, handler; // Registry references.
    bool stopped;            // By the watchdog, so it is not called again.
} Subscription;

typedef struct Change {
    Topic *topic;
    Handle component;
    int subscriber, handler;
    bool subscribe;
} Change;

static Topic *use_topic(Events *events, const char *name)
{
    Topic *topic = map_get(&events->topics, name);
    if (!topic) {
        topic = mem_alloc(sizeof *topic);
        topic->name = map_put(&events->topics, name, topic);
        topic->callback = string_format("<handler of '%s'>", name);
    }
    topic->users++;
    return topic;
}

static void free_topic(void *value)
{
    Topic *topic = value;
    for (Link *link = topic->subscriptions.first, *next; link; link = next) {
        next = link->next;
        free(LIST_ITEM(link, Subscription, in_topic));
    }
    free(topic->callback);
    free(topic);
}

// Gives up what a subscription or a change holds.
static void release(lua_State *L, Topic *topic, int subscriber, int handler)
{
    luaL_unref(L, LUA_REGISTRYINDEX, subscriber);
    luaL_unref(L, LUA_REGISTRYINDEX, handler);
    if (--topic->users) return;
    map_remove(&world_of(L)->events.topics, topic->name);
    free_topic(topic);
}

void events_free(Events *events)
{
    map_free(&events->topics, free_topic);
    ARRAY_FREE(events->changes);
}

void events_queue_change(lua_State *L, const char *name, int subscriber, int handler,
                         bool subscribe)
{
    Events *events = &world_of(L)->events;
    if (events->changes.count >= LIMIT_EVENT_CHANGES)
        luaL_error(L, "too many subscription changes in one frame (the limit is %d)",
                   LIMIT_EVENT_CHANGES);
    const Component *component = to_component(L, subscriber);
    Change change = {.component = component ? component->handle : (Handle){0},
                     .subscribe = subscribe};
    lua_pushvalue(L, subscriber);
    change.subscriber = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pushvalue(L, handler);
    change.handler = luaL_ref(L, LUA_REGISTRYINDEX);
    change.topic = use_topic(events, name);
    ARRAY_PUSH(events->changes, change);
}

static void push_ref(lua_State *L, int ref)
{
    if (ref == LUA_REFNIL)
        lua_pushnil(L);
    else
        lua_rawgeti(L, LUA_REGISTRYINDEX, ref);
}

static bool same_value(lua_State *L, int ref, int other_ref)
{
    push_ref(L, ref);
    push_ref(L, other_ref);
    bool same = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return same;
}

static void subscribe(const Change *change, Component *component)
{
    Subscription *subscription = mem_alloc(sizeof *subscription);
    *subscription = (Subscription){.topic = change->topic,
                                   .component = component,
                                   .subscriber = change->subscriber,
                                   .handler = change->handler};
    list_append(&change->topic->subscriptions, &subscription->in_topic);
    if (component) list_append(&component->subscriptions, &subscription->in_component);
}

static void cancel(lua_State *L, Subscription *subscription)
{
    list_remove(&subscription->topic->subscriptions, &subscription->in_topic);
    if (subscription->component)
        list_remove(&subscription->component->subscriptions, &subscription->in_component);
    release(L, subscription->topic, subscription->subscriber, subscription->handler);
    free(subscription);
}

// A component's own list is short, however many others have subscribed.
static void unsubscribe(lua_State *L, const Change *change, const Component *component)
{
    const List *list = component ? &component->subscriptions : &change->topic->subscriptions;
    for (Link *link = list->first, *next; link; link = next) {
        next = link->next;
        Subscription *subscription = component ? LIST_ITEM(link, Subscription, in_component)
                                               : LIST_ITEM(link, Subscription, in_topic);
        if (subscription->topic == change->topic &&
            same_value(L, subscription->subscriber, change->subscriber) &&
            same_value(L, subscription->handler, change->handler))
            cancel(L, subscription);
    }
}

void events_apply_changes(lua_State *L)
{
    World *world = world_of(L);
    for (size_t i = 0; i < world->events.changes.count; i++) {
        const Change *change = &world->events.changes.items[i];
        Component *component = pool_get(&world->components, change->component);
        bool outlived = !component && !handle_is_null(change->component);
        if (change->subscribe && !outlived) {
            subscribe(change, component);
            continue;
        }
        if (!outlived) unsubscribe(L, change, component);
        release(L, change->topic, change->subscriber, change->handler);
    }
    world->events.changes.count = 0;
}

void events_drop_subscriber(lua_State *L, Component *component)
{
    for (Link *link = component->subscriptions.first, *next; link; link = next) {
        next = link->next;
        cancel(L, LIST_ITEM(link, Subscription, in_component));
    }
}

// Does for a list of subscriptions what read_ahead does for an array.
HINT ask_for_subscribers_after(const Link *link)
{
    const Component *coming[6] = {0};
    for (size_t i = 0; i < COUNT_OF(coming) && (link = link->next); i++)
        coming[i] = LIST_ITEM(link, Subscription, in_topic)->component;
    if (link) PREFETCH(link->next);
    if (coming[5]) ask_for_component(coming[5]);
    if (coming[3]) ask_for_table(coming[3]);
    if (coming[1]) ask_for_fields(coming[1]);
}

// The handler and its two arguments are on the stack. A subscriber that is no component acts in the
// name of the publisher, but does not get that disabled.
static void call_handler(lua_State *L, Subscription *subscription)
{
    World *world = world_of(L);
    Caller publisher = world->caller;
    world->caller.callback = subscription->topic->callback;
    if (subscription->component) world->caller.component = subscription->component;
    if (!call_for_caller(L, world, 2)) {
        if (overdue_stopped_call(L)) {
            subscription->stopped = true;
            world->caller.component = subscription->component;
        }
        callbacks_report_failure(L);
    }
    world->caller = publisher;
}

static void call_handlers(lua_State *L, const Topic *topic, int value)
{
    World *world = world_of(L);
    for (Link *link = topic->subscriptions.first; link && !world->events.runaway;
         link = link->next) {
        Subscription *subscription = LIST_ITEM(link, Subscription, in_topic);
        if (subscription->stopped) continue;
        ask_for_subscribers_after(link);
        push_ref(L, subscription->handler);
        push_ref(L, subscription->subscriber);
        lua_pushvalue(L, value);
        call_handler(L, subscription);
    }
}

void events_publish(lua_State *L, const char *name, int value)
{
    World *world = world_of(L);
    Events *events = &world->events;
    if (events->runaway) return;
    // Stopping only the deepest call would let a handler that publishes twice run for ever. And
    // such a handler may be turned back by Lua's own stack limit before it reaches ours.
    events->deep_count += events->depth > SHALLOW_DEPTH;
    int limit = game_of(L)->limits->event_depth;
    if (events->depth == limit || events->deep_count > LIMIT_DEEP_EVENTS) {
        events->runaway = true;
        luaL_error(L,
                   "events are nested too deeply, as when a handler of '%s' publishes it again "
                   "(the limit is %d)" LIMIT_ADVICE(event_depth),
                   name, limit);
    }

    uint64_t published_at = world->scheduler.next_serial;
    const Topic *topic = map_get(&events->topics, name);
    events->depth++;
    if (topic) call_handlers(L, topic, value);
    scheduler_wake_waiters(L, name, value, published_at);
    if (--events->depth > 0) return;
    events->runaway = false;
    events->deep_count = 0;
}
