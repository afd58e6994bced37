// Destroying a context while other threads use it.

#define _POSIX_C_SOURCE 200809L
#include "support.h"
#include <pthread.h>

enum { WORKERS = 3, ROUNDS = 20 };

static IrkContext ctx;
static pthread_barrier_t barrier;

static void meet(void) { pthread_barrier_wait(&barrier); }

static int32_t wait_for_the_destroy(void *user, IrkRefList params, void *payload) {
    (void)params, (void)payload;
    meet();
    meet();
    return *(int *)user;
}

static void count(void *finalized) { ++*(int *)finalized; }

static void *make_a_slow_value(void *unused) {
    IrkRef value = type(ctx, "!host.slow");
    bool holds;
    CHECK(is(irk_last_error(), ""));  // The other thread's failure is not this one's.
    FAILS(STALE_REF, "destroyed", irk_isa(value, IRK_TYPE, &holds));
    return unused;
}

static void a_call_in_progress_keeps_the_context(void) {
    int finalized = 0;
    IrkId kind;
    IrkForeignKind slow = {.name = S("!host.slow"), .user = {&finalized, count}};
    slow.callbacks.verify = wait_for_the_destroy;
    OK(irk_define_foreign(ctx = new_context(), slow, &kind));

    pthread_t worker;
    CHECK(!pthread_barrier_init(&barrier, NULL, 2) && !pthread_create(&worker, NULL, make_a_slow_value, NULL));
    meet();
    OK(irk_context_destroy(ctx));
    FAILS(DESTROYED_CONTEXT, "destroyed", irk_context_destroy(ctx));
    CHECK(finalized == 0);
    meet();
    CHECK(!pthread_join(worker, NULL) && !pthread_barrier_destroy(&barrier) && finalized == 1);
}

// Works for a while, then tries to destroy the context. Returns non-null if it was the one that did.
static void *work_then_destroy(void *steps) {
    meet();
    for (int step = 0; step < *(int *)steps; step++) {
        char source[32];
        IrkRef value;
        IrkStr text;
        sprintf(source, "tuple<i%d>", step);
        IrkStatus status = irk_parse(ctx, IRK_TYPE, S(source), &value);
        if (status == IRK_STATUS_DESTROYED_CONTEXT) break;
        OK(status);
        if ((status = irk_print(value, &text)) == IRK_STATUS_STALE_REF) break;
        CHECK(status == IRK_STATUS_OK && is(text, source));
        irk_free(text.data);
    }
    IrkStatus status = irk_context_destroy(ctx);
    CHECK(status == IRK_STATUS_OK || status == IRK_STATUS_DESTROYED_CONTEXT);
    return status == IRK_STATUS_OK ? steps : NULL;
}

static void one_of_several_destroys_succeeds(int round) {
    pthread_t workers[WORKERS];
    int steps[WORKERS], winners = 0;
    ctx = new_context();
    CHECK(!pthread_barrier_init(&barrier, NULL, WORKERS));
    for (int i = 0; i < WORKERS; i++) {
        steps[i] = (round + 1) * (i + 2);
        CHECK(!pthread_create(&workers[i], NULL, work_then_destroy, &steps[i]));
    }
    for (int i = 0; i < WORKERS; i++) {
        void *won;
        CHECK(!pthread_join(workers[i], &won));
        winners += won != NULL;
    }
    CHECK(!pthread_barrier_destroy(&barrier) && winners == 1);
}

int main(void) {
    a_call_in_progress_keeps_the_context();
    for (int round = 0; round < ROUNDS; round++) one_of_several_destroys_succeeds(round);
    return 0;
}
