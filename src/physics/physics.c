#include "internal.h"

#include <assert.h>

// Moving ones. Box2D's threads wait for each other by spinning, which costs about a sixth more CPU
// time. That is worth it once a step takes a good part of a frame.
enum { FEWEST_SHARED_BODIES = 4096 };

static void *start_task(b2TaskCallback *task, int count, int least_range, void *task_context,
                        void *context)
{
    const Physics *physics = context;
    if (physics->shares_step)
        return workers_start(physics->workers, task, count, least_range, task_context);
    task(0, count, 0, task_context);
    return NULL;
}

static void finish_task(void *job, void *context)
{
    workers_finish(((const Physics *)context)->workers, job);
}

Physics *physics_create(float step_seconds, Vec2 gravity, Workers *workers)
{
    assert(step_seconds > 0);
    Physics *physics = mem_alloc(sizeof *physics);
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = to_b2(gravity);
    def.maximumLinearSpeed = STEP_MAX_TRAVEL / step_seconds;
    if (workers) {
        def.workerCount = workers_count(workers);
        def.enqueueTask = start_task;
        def.finishTask = finish_task;
        def.userTaskContext = physics;
    }
    physics->id = b2CreateWorld(&def);
    if (B2_IS_NULL(physics->id)) {
        free(physics);
        return NULL;
    }
    physics->workers = workers;
    physics->usual_step = step_seconds;
    physics->gravity = def.gravity;
    physics->step = 1;
    physics->needs_velocities = TROUPE_BOX2D_SINKS_ON_IMPACT;
    pool_init(&physics->bodies, sizeof(Body));
    pool_init(&physics->joints, sizeof(Joint));
    touches_init(physics);
    runaways_init();
    return physics;
}

void physics_destroy(Physics *physics)
{
    if (!physics) return;
    b2DestroyWorld(physics->id);
    for (uint32_t i = 0; i < physics->bodies.slot_count; i++) {
        Body *body = pool_at(&physics->bodies, i);
        if (body) body_free_parts(body);
    }
    pool_free(&physics->bodies);
    pool_free(&physics->joints);
    pool_free(&physics->touches);
    ARRAY_FREE(physics->active);
    ARRAY_FREE(physics->unsettled);
    ARRAY_FREE(physics->flights);
    ARRAY_FREE(physics->runaways);
    ARRAY_FREE(physics->events);
    ARRAY_FREE(physics->hits);
    ARRAY_FREE(physics->resumed);
    ARRAY_FREE(physics->dozers);
    free(physics);
}

void physics_set_gravity(Physics *physics, Vec2 gravity)
{
    physics->gravity = to_b2(gravity);
    b2World_SetGravity(physics->id, physics->gravity);
    for (uint32_t i = 0; i < physics->bodies.slot_count; i++) {
        Body *body = pool_at(&physics->bodies, i);
        if (body && body->settings.type == BODY_DYNAMIC) body_wake(body);
    }
}

void physics_step(Physics *physics, float seconds)
{
    if (seconds <= 0) return;
    physics->current_step = seconds;
    physics->shares_step = physics->active.count >= FEWEST_SHARED_BODIES;
    terrains_refresh(physics);
    resume_before_step(physics);
    motion_before_step(physics);
    b2World_Step(physics->id, seconds, TROUPE_BOX2D_SUB_STEPS);
    motion_after_step(physics);
    touches_after_step(physics);
    flights_after_step(physics);
    runaways_stop(physics);
    resume_after_step(physics);
    terrains_after_step(physics);
    physics->step++;
    physics->seconds += seconds;
}

void physics_advance(Physics *physics, double steps)
{
    const double shortest = 1e-3; // Box2D divides by a step's length.
    const int count = (int)ceil(steps);
    if (steps < shortest) {
        motion_scale_pushes(physics, 0); // They must not pile up over a pause.
        return;
    }
    if (count > 1) motion_scale_pushes(physics, count); // Only the first step feels them.
    for (int i = 0; i < count; i++)
        physics_step(physics, (float)(physics->usual_step * steps / count));
}

bool physics_next_event(Physics *physics, ContactEvent *event)
{
    if (physics->events_taken == physics->events.count) {
        physics->events_taken = physics->events.count = 0;
        return false;
    }
    *event = physics->events.items[physics->events_taken++];
    return true;
}
