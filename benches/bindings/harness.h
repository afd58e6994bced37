// Times the workloads that the including file defines, and prints `name figure` lines in nanoseconds per call.
// Its arguments are the workloads to run, or none for all, or `--list`.
#define _GNU_SOURCE
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CALLS = 200000, ROUNDS = 5, LARGE = 10000, KNOWN = 64, NAME_LENGTH = 14, BURSTS = 100 };
static const char TEXT[] = "{name = \"main\", sizes = [1, 2, 3], type = tensor<4x?xf32>}";
static char names[CALLS][NAME_LENGTH + 1], large_text[16 * LARGE];
static float numbers[100 * LARGE];
// Whether the workloads on whole values and on dense data take their large input.
static bool is_large;
#define WHOLE_TEXT (is_large ? large_text : TEXT)
#define DENSE_COUNT (is_large ? 100 * LARGE : 4)

// Each contender defines these.
static void set_up(void);
static void tear_down(void);
#define WORKLOADS(X) \
    X(make_string, 1) X(make_integer, 1) X(make_tensor, 1) \
    X(find_string, 1) X(find_integer, 1) X(find_tensor, 1) X(find_array, 1) X(find_dictionary, 1) \
    X(isa_kind, 1) X(isa_miss, 1) X(isa_interface, 1) X(read_width, 1) X(read_shape, 1) X(read_string, 1) \
    X(read_item, 1) X(read_entry, 1) X(read_dense, 1) X(context, 1000)
// These run on a small input and on a large one.
#define SIZED_WORKLOADS(X) \
    X(parse, 50) X(print, 50) X(make_dense, 10) X(import, 100) \
    X(save_text, 200) X(load_text, 200) X(save_bytecode, 200) X(load_bytecode, 200)
// MLIR's C API has none of these, so mlir.c leaves the list empty.
#ifndef OWN_WORKLOADS
#define OWN_WORKLOADS(X)
#endif
#define DECLARE(name, divisor) static uint64_t name(long i);
WORKLOADS(DECLARE) SIZED_WORKLOADS(DECLARE) OWN_WORKLOADS(DECLARE)

typedef struct {
    const char *name;
    uint64_t (*call)(long i);
    long count;
    bool is_shared, is_large;
} Workload;

#define ALONE(name, divisor) {"c_" #name, name, CALLS / divisor, false},
#define SIZED(name, divisor) ALONE(name, divisor){"c_" #name "_large", name, 3, false, true},
#define SHARED(name) {"c_" #name "_2threads", name, CALLS, true},
static const Workload workloads[] = {
    WORKLOADS(ALONE) SIZED_WORKLOADS(SIZED) OWN_WORKLOADS(SIZED)
    SHARED(find_string) SHARED(find_integer) SHARED(find_tensor) SHARED(isa_kind) SHARED(read_shape)};

static double now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static _Thread_local volatile uint64_t sink;

static double time_calls(const Workload *workload, long count) {
    uint64_t sum = 0;
    double start = now(CLOCK_THREAD_CPUTIME_ID);
    for (long i = 0; i < count; i++) sum += workload->call(i);
    sink = sum;
    return (now(CLOCK_THREAD_CPUTIME_ID) - start) / count;
}

// They have a cache line apart from the workloads' data.
static _Alignas(128) atomic_long progress;
static _Alignas(128) atomic_bool is_done;

// The second thread makes the same calls on the same context until it is told to stop, and counts its bursts.
static void *accompany(void *workload) {
    while (!is_done) {
        time_calls(workload, CALLS / BURSTS / 4);
        progress++;
    }
    return NULL;
}

static int ascending(const void *left, const void *right) {
    return (*(double *)left > *(double *)right) - (*(double *)left < *(double *)right);
}

// The median of the bursts during which the second thread ran too, since on a busy machine it often does not.
static double time_shared(const Workload *workload) {
    double times[BURSTS];
    size_t kept = 0;
    pthread_t other;
    is_done = false;
    pthread_create(&other, NULL, accompany, (void *)workload);
    for (double deadline = now(CLOCK_MONOTONIC) + 30e9; kept < BURSTS;) {
        if (now(CLOCK_MONOTONIC) > deadline) fprintf(stderr, "two threads never ran at once\n"), exit(2);
        long before = progress;
        double start = now(CLOCK_MONOTONIC);
        times[kept] = time_calls(workload, CALLS / BURSTS);
        bool was_uninterrupted = now(CLOCK_MONOTONIC) - start < 1.5 * times[kept] * (CALLS / BURSTS);
        kept += was_uninterrupted && progress - before >= 2;
    }
    is_done = true;
    pthread_join(other, NULL);
    qsort(times, BURSTS, sizeof *times, ascending);
    return times[BURSTS / 2];
}

static void measure(const Workload *workload) {
    double best = 1e18;
    is_large = workload->is_large;
    for (int round = 0; round < ROUNDS; round++) {
        set_up();
        double time = workload->is_shared ? time_shared(workload) : time_calls(workload, workload->count);
        if (time < best) best = time;
        tear_down();
    }
    printf("%s %.2f\n", workload->name, best);
}

static int run(int count, char **arguments, bool can_share) {
    for (int i = 0; i < CALLS; i++) snprintf(names[i], sizeof names[i], "symbol_%07d", i);
    for (int i = 0; i < 100 * LARGE; i++) numbers[i] = i;
    char *end = large_text;
    for (int i = 0; i < LARGE / 4; i++) end += sprintf(end, "%c{name = \"f%d\", type = tensor<%dx?xf32>}", i ? ',' : '[', i, i);
    strcpy(end, "]");

    for (const Workload *each = workloads; each < workloads + sizeof workloads / sizeof *workloads; each++) {
        bool is_wanted = count == 0;
        for (int i = 0; i < count; i++) is_wanted |= strcmp(arguments[i], each->name) == 0;
        if (each->is_shared && !can_share) continue;
        if (count == 1 && strcmp(arguments[0], "--list") == 0) puts(each->name);
        if (is_wanted) measure(each);
    }
    return 0;
}
