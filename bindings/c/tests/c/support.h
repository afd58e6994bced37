// Assertions and shorthands for the C tests. Each test file is a program that exits at its first failure.

#include <irkind.h>
#include <stdio.h>
#include <stdlib.h>

IrkStatus irkind_register_probe(void);

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == IRK_STATUS_OK)
// The call fails with this status, and its message contains `words`.
#define FAILS(status, words, call) CHECK((call) == IRK_STATUS_##status && strstr(irk_last_error().data, (words)))

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define REFS(...) ((IrkRefList){(IrkRef[]){__VA_ARGS__}, COUNT(((IrkRef[]){__VA_ARGS__}))})
#define DATA(...) ((IrkDataList){(IrkData[]){__VA_ARGS__}, COUNT(((IrkData[]){__VA_ARGS__}))})
#define NO_REFS ((IrkRefList){0})
#define NO_DATA ((IrkDataList){0})
#define S irk_str

static inline void check(bool holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, text, irk_last_error().data);
    exit(1);
}

// Whether a result is `expected`, with a NUL after it.
static inline bool is(IrkStr found, const char *expected) {
    return found.len == strlen(expected) && memcmp(found.data, expected, found.len + 1) == 0;
}

static inline IrkContext new_context(void) {
    IrkContext ctx;
    OK(irkind_register_probe());
    OK(irk_context_create(&ctx));
    OK(irk_context_load_dialect(ctx, S("probe")));
    return ctx;
}

static inline IrkRef parse(IrkContext ctx, IrkId root, const char *text) {
    IrkRef value;
    OK(irk_parse(ctx, root, S(text), &value));
    return value;
}

static inline IrkRef attr(IrkContext ctx, const char *text) { return parse(ctx, IRK_ATTRIBUTE, text); }
static inline IrkRef type(IrkContext ctx, const char *text) { return parse(ctx, IRK_TYPE, text); }

static inline IrkId id(IrkContext ctx, const char *name) {
    IrkId found;
    OK(irk_id_named(ctx, S(name), &found));
    return found;
}

static inline bool isa(IrkRef value, IrkId target) {
    bool holds;
    OK(irk_isa(value, target, &holds));
    return holds;
}

static inline bool prints(IrkRef value, const char *expected) {
    IrkStr text;
    OK(irk_print(value, &text));
    bool same = is(text, expected);
    if (!same) fprintf(stderr, "printed %s\n", text.data);
    irk_free(text.data);
    return same;
}

// Runs a test with a context of its own.
static inline void run(void (*test)(IrkContext)) {
    IrkContext ctx = new_context();
    test(ctx);
    OK(irk_context_destroy(ctx));
}
