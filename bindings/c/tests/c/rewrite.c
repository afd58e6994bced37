// Walks, replacements, imports and files, also of deep values on a small stack.

#define _POSIX_C_SOURCE 200809L
#include "support.h"
#include <pthread.h>

typedef struct {
    IrkRef seen[8], at;
    size_t count;
    int32_t answer;
} Tour;

static int32_t note(void *user, IrkRef value) {
    Tour *tour = user;
    tour->seen[tour->count++ % COUNT(tour->seen)] = value;
    if (!irk_ref_equal(value, tour->at)) return IRK_WALK_ADVANCE;
    OK(irk_reply(S("lost")));
    return tour->answer;
}

static void a_walk_visits_each_value_once(IrkContext ctx) {
    IrkRef outer = type(ctx, "tuple<tuple<i1, i8>, i1>"), inner = type(ctx, "tuple<i1, i8>");
    Tour all = {0}, skip = {.at = inner, .answer = IRK_WALK_SKIP}, stop = {.at = inner, .answer = IRK_WALK_STOP};
    Tour bad = {.at = inner, .answer = 9};
    OK(irk_walk(outer, 1, (IrkVisitor){note, &all}));
    OK(irk_walk(outer, 0, (IrkVisitor){note, &skip}));
    OK(irk_walk(outer, 0, (IrkVisitor){note, &stop}));
    CHECK(all.count == 4 && prints(all.seen[0], "i1") && irk_ref_equal(all.seen[3], outer));
    CHECK(skip.count == 3 && stop.count == 2);
    FAILS(CALLBACK_FAILED, "lost", irk_walk(outer, 0, (IrkVisitor){note, &bad}));
    FAILS(NULL_POINTER, "`visit`", irk_walk(outer, 0, (IrkVisitor){0}));
}

// `user` is the value to replace and its replacement.
static int32_t swap(void *user, IrkRef value, IrkRef *out) {
    IrkRef *pair = user;
    if (irk_ref_equal(value, pair[0])) *out = pair[1];
    return 0;
}

static int32_t give_up(void *user, IrkRef value, IrkRef *out) {
    (void)user, (void)value, (void)out;
    return 1;
}

static void a_rule_rewrites_sub_elements(IrkContext ctx) {
    IrkContext other = new_context();
    IrkRef widen[] = {type(ctx, "i8"), type(ctx, "i16")}, stray[] = {widen[0], type(other, "i16")}, result;
    IrkRef node = type(ctx, "!probe.node<\"a\"(i8)>"), rename[] = {node, type(ctx, "!probe.node<\"b\">")};
    IrkRule rule = {swap, widen}, none = {0};
    OK(irk_replace(type(ctx, "(tensor<2xi8>) -> i1"), rule, none, &result));
    CHECK(prints(result, "(tensor<2xi16>) -> i1"));
    FAILS(INVALID, "new name", irk_replace(node, rule, none, &result));
    OK(irk_replace(node, rule, (IrkRule){swap, rename}, &result));
    CHECK(prints(result, "!probe.node<\"b\"(i16)>"));
    FAILS(OTHER_CONTEXT, "another", irk_replace(widen[0], (IrkRule){swap, stray}, none, &result));
    FAILS(CALLBACK_FAILED, "apply", irk_replace(widen[0], (IrkRule){give_up, NULL}, none, &result));
    OK(irk_context_destroy(other));
}

static void count(void *finalized) { ++*(int *)finalized; }

static void an_import_outlives_its_source(IrkContext ctx) {
    IrkContext scratch = new_context(), kept = new_context();
    int finalized = 0;
    IrkId kind;
    IrkRef copy, again;
    OK(irk_define_foreign(scratch, (IrkForeignKind){.name = S("!host.unit"), .user = {&finalized, count}}, &kind));
    OK(irk_import(ctx, attr(scratch, "{a = [1, 2]}"), &copy));
    CHECK(irk_ref_equal(copy, attr(ctx, "{a = [1, 2]}")));
    OK(irk_import(kept, type(scratch, "!host.unit"), &copy));
    OK(irk_context_destroy(scratch));
    OK(irk_foreign_get(kept, kind, NO_REFS, (IrkObject){0}, &again));
    CHECK(irk_ref_equal(copy, again) && finalized == 0);
    OK(irk_context_destroy(kept));
    CHECK(finalized == 1);
}

static void save_and_load(IrkContext ctx, IrkRef value, IrkForm form) {
    IrkEntry entry = {S("kept"), value};
    IrkStr file;
    IrkEntryList loaded;
    OK(irk_save(ctx, (IrkEntryList){&entry, 1}, form, &file));
    OK(irk_load(ctx, file, form, &loaded));
    IrkEntry last = loaded.data[loaded.len - 1];
    CHECK(is(last.name, "kept") && irk_ref_equal(last.value, value));
    irk_free(loaded.data);
    file.len -= 3;
    FAILS(PARSE, "", irk_load(ctx, file, form, &loaded));
    irk_free(file.data);
}

static void files_hold_named_values(IrkContext ctx) {
    IrkEntry bad = {S("no name"), attr(ctx, "unit")};
    IrkStr file;
    save_and_load(ctx, attr(ctx, "{a = dense<[1, 2]> : tensor<2xi8>}"), IRK_FORM_ALIASES);
    save_and_load(ctx, attr(ctx, "{a = dense<[1, 2]> : tensor<2xi8>}"), IRK_FORM_BYTECODE);
    FAILS(BAD_NAME, "no name", irk_save(ctx, (IrkEntryList){&bad, 1}, IRK_FORM_ALIASES, &file));
    FAILS(BAD_ARGUMENT, "IrkForm", irk_save(ctx, (IrkEntryList){0}, 2, &file));
}

static void the_tables_of_bytecode_are_listed(IrkContext ctx) {
    IrkEntry entry = {S("a"), attr(ctx, "7 : i3")};
    IrkStr file;
    IrkRefList values;
    OK(irk_save(ctx, (IrkEntryList){&entry, 1}, IRK_FORM_BYTECODE, &file));
    OK(irk_bytecode_values(ctx, file, &values));
    size_t found = 0;
    for (size_t i = 0; i < values.len; i++) found += irk_ref_equal(values.data[i], entry.value);
    CHECK(found == 1 && prints(values.data[values.len - 1], "i3"));
    irk_free(values.data);
    irk_free(file.data);
    FAILS(PARSE, "not MLIR bytecode", irk_bytecode_values(ctx, S("text"), &values));
}

static int32_t to_f32(void *ctx, IrkRef value, IrkRef *out) {
    if (irk_ref_equal(value, type(*(IrkContext *)ctx, "i8"))) *out = type(*(IrkContext *)ctx, "f32");
    return 0;
}

static void an_entry_of_an_unknown_dialect_fails_alone_but_stops_a_rewrite(IrkContext ctx) {
    IrkContext other = new_context();
    OK(irk_context_load_dialect(ctx, S("stablehlo")));
    IrkEntry entry = {S("a"), type(ctx, "tuple<i8, !stablehlo.token>")};
    IrkStr file, rewritten;
    IrkRefList values;
    IrkStrList errors;
    IrkEntryList loaded;
    OK(irk_save_for(ctx, (IrkEntryList){&entry, 1}, IRK_FORM_BYTECODE, 24, &file));
    OK(irk_bytecode_values(other, file, &values) || irk_bytecode_errors(other, file, &errors));
    size_t failed = 0;
    for (size_t i = 0; i < values.len; i++) {
        CHECK(irk_ref_equal(values.data[i], (IrkRef){0}) == (strstr(errors.data[i].data, "stablehlo") != NULL));
        failed += errors.data[i].len > 0;
    }
    CHECK(failed > 0 && failed < values.len);
    FAILS(INVALID, "stablehlo", irk_rewrite(other, file, (IrkRule){0}, (IrkRule){0}, &rewritten));
    OK(irk_rewrite(ctx, file, (IrkRule){to_f32, &ctx}, (IrkRule){0}, &rewritten));
    OK(irk_load(ctx, rewritten, IRK_FORM_BYTECODE, &loaded));
    CHECK(prints(loaded.data->value, "tuple<f32, !stablehlo.token>"));
    irk_free(file.data), irk_free(rewritten.data), irk_free(values.data), irk_free(errors.data), irk_free(loaded.data);
    OK(irk_context_destroy(other));
}

static char *nested(size_t depth) {
    char *text = calloc(2 * depth + 1, 1);
    memset(text, '[', depth);
    memset(text + depth, ']', depth);
    return text;
}

static void deep_input(IrkContext ctx) {
    char *deep = nested(290), *too_deep = nested(100000);
    IrkRef value = attr(ctx, "[]"), copy;
    for (int level = 1; level < 290; level++) OK(irk_array_attr_get(ctx, REFS(value), &value));
    CHECK(prints(value, deep));
    FAILS(PARSE, "stack", irk_parse(ctx, IRK_ATTRIBUTE, S(too_deep), &copy));
    FAILS(WRONG_KIND, "", irk_param_ref(value, 0, &copy));
    OK(irk_tensor_type_get((IrkSizeList){0}, type(ctx, "i8"), value, &copy));
    FAILS(INVALID, "[[[", irk_integer_attr_get(ctx, copy, 1, &copy));
    save_and_load(ctx, attr(ctx, "[{a = tensor<2xi8>}]"), IRK_FORM_ALIASES);
    save_and_load(ctx, value, IRK_FORM_BYTECODE);
    free(deep);
    free(too_deep);
}

static void *run_deep_input(void *unused) {
    run(deep_input);
    return unused;
}

int main(void) {
    run(a_walk_visits_each_value_once);
    run(a_rule_rewrites_sub_elements);
    run(an_import_outlives_its_source);
    run(files_hold_named_values);
    run(the_tables_of_bytecode_are_listed);
    run(an_entry_of_an_unknown_dialect_fails_alone_but_stops_a_rewrite);

    pthread_attr_t small;
    pthread_t thread;
    CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 128 << 10));
    CHECK(!pthread_create(&thread, &small, run_deep_input, NULL) && !pthread_join(thread, NULL));
    return pthread_attr_destroy(&small);
}
