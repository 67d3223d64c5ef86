#include "harness.h"

#include <stdatomic.h>

#include "platform/workers.h"

enum { ITEMS = 10007, JOBS = 100 };

typedef struct {
    int visits[ITEMS];
    atomic_int busy[MOST_THREADS], faults;
    uint32_t thread_count;
} Tally;

static void visit(int start, int end, uint32_t thread, void *context)
{
    Tally *tally = context;
    if (thread >= tally->thread_count || tally->busy[thread]++ != 0) tally->faults++;
    for (int i = start; i < end; i++)
        tally->visits[i]++;
    tally->busy[thread]--;
}

TEST(does_each_item_once_with_any_number_of_threads)
{
    for (int threads = 1; threads <= MOST_THREADS; threads *= 2) {
        Workers *workers = workers_create(threads);
        Tally tally = {.thread_count = (uint32_t)threads};
        for (int least = 1; least <= JOBS; least++)
            workers_run(workers, visit, ITEMS, least * least, &tally);
        workers_destroy(workers);
        assert_int_equal(tally.faults, 0);
        for (int i = 0; i < ITEMS; i++)
            assert_int_equal(tally.visits[i], JOBS);
    }
}

static void add_one(int start, int end, uint32_t thread, void *context)
{
    (void)thread;
    *(atomic_int *)context += end - start;
}

TEST(takes_more_jobs_at_once_than_it_has_room_for)
{
    Workers *workers = workers_create(3);
    atomic_int done[JOBS] = {0};
    Job *jobs[JOBS];
    for (int i = 0; i < JOBS; i++)
        jobs[i] = workers_start(workers, add_one, i, 1, &done[i]);
    for (int i = JOBS - 1; i >= 0; i--) {
        workers_finish(workers, jobs[i]);
        assert_int_equal(done[i], i);
    }
    workers_destroy(workers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(does_each_item_once_with_any_number_of_threads),
        cmocka_unit_test(takes_more_jobs_at_once_than_it_has_room_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
