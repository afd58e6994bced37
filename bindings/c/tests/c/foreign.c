// Foreign kinds. Payloads are on the heap, so Valgrind sees a second finalization and `alive` a missing one.

#include "support.h"

static int alive;
// The callback that is to fail, by name.
static const char *broken = "";
// Runs once, inside the next `verify`, `print` or finalizer.
static void (*reenter)(void);
static IrkContext current;

static void maybe_reenter(void) {
    void (*step)(void) = reenter;
    reenter = NULL;
    if (step) step();
}

static int32_t outcome(void *user, const char *callback) {
    CHECK(*(int *)user == -1);
    if (strcmp(broken, callback) != 0) return 0;
    OK(irk_reply(S("out of ")));
    OK(irk_reply(S("order")));
    return 1;
}

static void finalize(void *number) {
    maybe_reenter();
    alive--;
    free(number);
}

static IrkObject object(int value) {
    int *number = malloc(sizeof *number);
    *number = value;
    alive++;
    return (IrkObject){number, finalize};
}

static int32_t hash(void *user, void *number, uint64_t *out) {
    *out = *(int *)number % 2;
    return outcome(user, "hash");
}

static int32_t equal(void *user, void *left, void *right, int32_t *out) {
    *out = *(int *)left == *(int *)right ? 7 : 0;
    return outcome(user, "equal");
}

static int32_t print(void *user, void *number) {
    char digits[12];
    sprintf(digits, "%d", *(int *)number);
    OK(irk_reply(S("n")));
    maybe_reenter();
    OK(irk_reply(S(digits)));
    return outcome(user, "print");
}

static int32_t parse_number(void *user, IrkStr text, IrkObject *out) {
    *out = object(atoi(text.data + 1));
    return outcome(user, "parse");
}

static int32_t verify(void *user, IrkRefList params, void *number) {
    maybe_reenter();
    CHECK(params.len == 1 && isa(params.data[0], IRK_TYPE) && *(int *)number >= 0);
    return outcome(user, "verify");
}

static IrkForeignKind definition(const char *name) {
    static const IrkParam of = {{"of", 2}, IRK_TYPE};
    return (IrkForeignKind){S(name), {&of, 1}, {hash, equal, print, parse_number, verify}, object(-1)};
}

static IrkId define(IrkContext ctx, const char *name) {
    IrkId kind;
    OK(irk_define_foreign(ctx, definition(name), &kind));
    return kind;
}

static IrkStatus get(IrkContext ctx, IrkId kind, int number, IrkRef *out) {
    return irk_foreign_get(ctx, kind, REFS(type(ctx, "i8")), object(number), out);
}

static void equal_payloads_make_one_value(IrkContext ctx) {
    IrkId kind = define(ctx, "#host.number");
    IrkRef one, again, three;
    OK(get(ctx, kind, 1, &one));
    OK(get(ctx, kind, 1, &again));
    OK(get(ctx, kind, 3, &three));
    CHECK(irk_ref_equal(one, again) && !irk_ref_equal(one, three) && alive == 3);
    CHECK(prints(three, "#host.number<i8, \"n3\">") && irk_ref_equal(attr(ctx, "#host.number<i8, \"n3\">"), three));

    void *payload;
    IrkRefList values;
    OK(irk_foreign_payload(three, &payload));
    OK(irk_foreign_values(ctx, kind, &values));
    CHECK(*(int *)payload == 3 && values.len == 2 && irk_ref_equal(values.data[0], one) && alive == 3);
    irk_free(values.data);
}

static void a_refused_payload_is_finalized_at_once(IrkContext ctx) {
    IrkId kind = define(ctx, "#host.number"), bare;
    IrkRef i8 = type(ctx, "i8"), value;
    OK(irk_define_foreign(ctx, (IrkForeignKind){.name = S("!host.bare")}, &bare));
    FAILS(NULL_POINTER, "`out`", get(ctx, kind, 1, NULL));
    FAILS(UNKNOWN_KIND, "nothing", get(ctx, 0, 1, &value));
    FAILS(WRONG_KIND, "not a foreign kind", get(ctx, id(ctx, "#builtin.unit"), 1, &value));
    FAILS(NULL_CONTEXT, "null", irk_foreign_get((IrkContext){0}, kind, REFS(i8), object(1), &value));
    FAILS(NULL_REF, "null", irk_foreign_get(ctx, kind, REFS({0}), object(1), &value));
    FAILS(INVALID, "parameters is 1, not 2", irk_foreign_get(ctx, kind, REFS(i8, i8), object(1), &value));
    FAILS(INVALID, "takes no payload", irk_foreign_get(ctx, bare, NO_REFS, object(1), &value));
    FAILS(INVALID, "payload is missing", irk_foreign_get(ctx, kind, REFS(i8), (IrkObject){0}, &value));
    CHECK(alive == 1);
}

static void a_refused_kind_finalizes_its_user_data(IrkContext ctx) {
    IrkId kind;
    IrkForeignKind partial = definition("#host.partial"), rootless = definition("#host.rootless");
    partial.callbacks.equal = NULL;
    rootless.params.data = &(IrkParam){S("of"), 1};
    FAILS(NULL_POINTER, "`equal`", irk_define_foreign(ctx, partial, &kind));
    FAILS(BAD_ARGUMENT, "root", irk_define_foreign(ctx, rootless, &kind));
    FAILS(NAME_TAKEN, "#builtin.unit", irk_define_foreign(ctx, definition("#builtin.unit"), &kind));
    FAILS(BAD_NAME, "`host`", irk_define_foreign(ctx, definition("host"), &kind));
    FAILS(NULL_POINTER, "`out`", irk_define_foreign(ctx, definition("#host.number"), NULL));
    FAILS(NULL_CONTEXT, "null", irk_define_foreign((IrkContext){0}, definition("#host.number"), &kind));
    CHECK(alive == 0);
}

static void a_failing_callback_fails_the_call(IrkContext ctx) {
    IrkId kind = define(ctx, "#host.number");
    IrkRef one, value;
    IrkStr text, source = S("#host.number<i8, \"n1\">");
    OK(get(ctx, kind, 1, &one));
    const char *comparers[] = {"hash", "equal"};
    for (size_t i = 0; i < COUNT(comparers); i++) {
        broken = comparers[i];
        FAILS(CALLBACK_FAILED, "failed: out of order", get(ctx, kind, 1, &value));
        FAILS(CALLBACK_FAILED, broken, irk_parse(ctx, IRK_ATTRIBUTE, source, &value));
    }
    broken = "print";
    FAILS(CALLBACK_FAILED, "`print`", irk_print(one, &text));
    broken = "parse";
    FAILS(PARSE, "out of order", irk_parse(ctx, IRK_ATTRIBUTE, source, &value));
    broken = "verify";
    FAILS(INVALID, "invalid `#host.number`: out of order", get(ctx, kind, 2, &value));
    broken = "";
    CHECK(alive == 2);
    OK(get(ctx, kind, 2, &value));
}

static void a_payload_serves_only_its_own_kind(IrkContext ctx) {
    IrkRef one, value;
    IrkDataList params;
    OK(get(ctx, define(ctx, "#host.number"), 1, &one));
    define(ctx, "#host.other");
    OK(irk_params(one, &params));
    IrkData wider[] = {{.tag = IRK_TAG_REF, .value = type(ctx, "i16")}, params.data[1]};
    OK(irk_get(ctx, S("#host.number"), (IrkDataList){wider, 2}, &value));
    CHECK(prints(value, "#host.number<i16, \"n1\">") && alive == 3);
    FAILS(INVALID, "another kind", irk_get(ctx, S("#host.other"), params, &value));
    irk_free(params.data);
}

static void use_the_context(void) {
    IrkRef inner;
    OK(get(current, id(current, "#host.number"), 9, &inner));
    CHECK(prints(inner, "#host.number<i8, \"n9\">"));
    OK(irk_context_destroy(new_context()));
}

static void define_another_kind(void) { define(current, "#host.inner"); }

static void callbacks_may_call_the_library(IrkContext ctx) {
    IrkId kind = define(current = ctx, "#host.number");
    IrkRef one;
    reenter = use_the_context;
    OK(get(ctx, kind, 1, &one));
    CHECK(!reenter);
    reenter = use_the_context;
    CHECK(prints(one, "#host.number<i8, \"n1\">") && !reenter);
    reenter = define_another_kind;
    FAILS(NAME_TAKEN, "#host.number", irk_define_foreign(ctx, definition("#host.number"), &kind));
    CHECK(!reenter);
}

static void find_it_gone(void) {
    FAILS(DESTROYED_CONTEXT, "destroyed", irk_context_destroy(current));
    OK(irk_context_destroy(new_context()));
}

static void destroy_the_context(void) {
    OK(irk_context_destroy(current));
    CHECK(alive == 2);
    reenter = find_it_gone;
}

static void a_callback_may_destroy_its_context(void) {
    IrkId kind = define(current = new_context(), "#host.number");
    IrkRef one;
    IrkStr text;
    OK(get(current, kind, 1, &one));
    reenter = destroy_the_context;
    OK(irk_print(one, &text));
    CHECK(is(text, "#host.number<i8, \"n1\">") && alive == 0 && !reenter);
    irk_free(text.data);
}

int main(void) {
    void (*tests[])(IrkContext) = {
        equal_payloads_make_one_value,
        a_refused_payload_is_finalized_at_once,
        a_refused_kind_finalizes_its_user_data,
        a_failing_callback_fails_the_call,
        a_payload_serves_only_its_own_kind,
        callbacks_may_call_the_library,
    };
    for (size_t i = 0; i < COUNT(tests); i++) {
        run(tests[i]);
        CHECK(alive == 0);
    }
    a_callback_may_destroy_its_context();
    return 0;
}
