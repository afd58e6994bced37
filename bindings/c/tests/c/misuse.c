// Every misuse is a status. Each bad context and reference goes to every function that takes one.

#include "support.h"

// Room for any result. It must stay untouched.
static union {
    IrkRef ref;
    IrkId id;
    IrkStr str;
    IrkStrList strs;
    IrkIdList ids;
    IrkRefList refs;
    IrkDataList data;
    IrkEntryList entries;
    bool flag;
    int64_t integer;
    double real;
    void *pointer;
    size_t size;
    uint32_t width;
    IrkSizeList sizes;
    IrkDense dense;
} out, untouched;

#define REFUSED(call) CHECK((call) == status && strstr(irk_last_error().data, words))

static void context_is_refused(IrkContext ctx, IrkStatus status, const char *words) {
    IrkRef none = {0};
    REFUSED(irk_context_destroy(ctx));
    REFUSED(irk_context_load_dialect(ctx, S("builtin")));
    REFUSED(irk_context_allow_unregistered(ctx, 1));
    REFUSED(irk_context_dialects(ctx, &out.strs));
    REFUSED(irk_parse(ctx, IRK_TYPE, S("i8"), &out.ref));
    REFUSED(irk_get(ctx, S("!builtin.index"), NO_DATA, &out.ref));
    REFUSED(irk_get_by_id(ctx, 1, NO_DATA, &out.ref));
    REFUSED(irk_integer_type_get(ctx, 8, 0, &out.ref));
    REFUSED(irk_import(ctx, none, &out.ref));
    REFUSED(irk_save(ctx, (IrkEntryList){0}, 0, &out.str));
    REFUSED(irk_load(ctx, S(""), 0, &out.entries));
    REFUSED(irk_bytecode_values(ctx, S(""), &out.refs));
    REFUSED(irk_string_attr_get(ctx, S(""), &out.ref));
    REFUSED(irk_integer_attr_get(ctx, none, 0, &out.ref));
    REFUSED(irk_integer_attr_get_wide(ctx, none, S(""), &out.ref));
    REFUSED(irk_float_attr_get(ctx, none, 0, &out.ref));
    REFUSED(irk_array_attr_get(ctx, NO_REFS, &out.ref));
    REFUSED(irk_dictionary_attr_get(ctx, (IrkEntryList){0}, &out.ref));
    REFUSED(irk_id_named(ctx, S("Type"), &out.id));
    REFUSED(irk_id_name(ctx, IRK_TYPE, &out.str));
    REFUSED(irk_is_subtype(ctx, IRK_TYPE, IRK_TYPE, &out.flag));
    REFUSED(irk_dialect_kinds(ctx, S("builtin"), &out.ids));
    REFUSED(irk_kind_is_abstract(ctx, 1, &out.flag));
    REFUSED(irk_kind_param_names(ctx, 1, &out.strs));
    REFUSED(irk_kind_body_name(ctx, 1, &out.str));
    REFUSED(irk_kind_supertypes(ctx, 1, &out.ids));
    REFUSED(irk_kind_interfaces(ctx, 1, &out.ids));
    REFUSED(irk_define_abstract(ctx, S("!a.b"), &out.id));
    REFUSED(irk_set_supertype(ctx, 1, 1));
    REFUSED(irk_declare_supertype(ctx, S("!a.b"), S("!a.c")));
    REFUSED(irk_define_foreign(ctx, (IrkForeignKind){.name = S("!a.b")}, &out.id));
    REFUSED(irk_foreign_get(ctx, 1, NO_REFS, (IrkObject){0}, &out.ref));
    REFUSED(irk_foreign_values(ctx, 1, &out.refs));
}

static void direct_readers_refuse(IrkRef value, IrkStatus status, const char *words) {
    REFUSED(irk_string_attr_value(value, &out.str));
    REFUSED(irk_string_attr_borrow(value, &out.str));
    REFUSED(irk_array_attr_len(value, &out.size));
    REFUSED(irk_array_attr_item(value, 0, &out.ref));
    REFUSED(irk_dense_borrow(value, &out.dense));
    REFUSED(irk_integer_attr_value(value, &out.integer));
    REFUSED(irk_integer_attr_value_wide(value, &out.str));
    REFUSED(irk_float_attr_value(value, &out.real));
    REFUSED(irk_array_attr_items(value, &out.refs));
    REFUSED(irk_dictionary_attr_entries(value, &out.entries));
    REFUSED(irk_dictionary_attr_lookup(value, S("a"), &out.ref));
}

static void makers_refuse(IrkContext ctx, IrkRef value, IrkStatus status, const char *words) {
    IrkData param = {.tag = IRK_TAG_REF, .value = value};
    REFUSED(irk_get(ctx, S("#builtin.type"), DATA(param), &out.ref));
    REFUSED(irk_get(ctx, S("#builtin.type"), DATA({.tag = IRK_TAG_OWNED, .value = value}), &out.ref));
    REFUSED(irk_set_body(type(ctx, "!probe.node<\"a\">"), (IrkData){.tag = IRK_TAG_LIST, .items = DATA(param)}));
    REFUSED(irk_integer_attr_get(ctx, value, 0, &out.ref));
    REFUSED(irk_integer_attr_get_wide(ctx, value, S(""), &out.ref));
    REFUSED(irk_float_attr_get(ctx, value, 0, &out.ref));
    REFUSED(irk_array_attr_get(ctx, REFS(value), &out.ref));
    REFUSED(irk_save(ctx, (IrkEntryList){&(IrkEntry){S("a"), value}, 1}, 0, &out.str));
    REFUSED(irk_dictionary_attr_get(ctx, (IrkEntryList){&(IrkEntry){S("a"), value}, 1}, &out.ref));
    REFUSED(irk_foreign_get(ctx, id(ctx, "!host.box"), REFS(value), (IrkObject){0}, &out.ref));
}

static void reference_is_refused(IrkContext ctx, IrkRef value, IrkStatus status, const char *words) {
    REFUSED(irk_print(value, &out.str));
    REFUSED(irk_params(value, &out.data));
    REFUSED(irk_param(value, 0, &out.data));
    REFUSED(irk_param_int(value, 0, &out.integer));
    REFUSED(irk_param_ref(value, 0, &out.ref));
    REFUSED(irk_integer_type_width(value, &out.width));
    REFUSED(irk_tensor_type_get((IrkSizeList){0}, value, (IrkRef){0}, &out.ref));
    REFUSED(irk_shaped_type_element_type(value, &out.ref));
    REFUSED(irk_shaped_type_borrow_shape(value, &out.sizes));
    REFUSED(irk_dense_elements_get(value, S(""), &out.ref));
    REFUSED(irk_walk(value, 0, (IrkVisitor){0}));
    REFUSED(irk_replace(value, (IrkRule){0}, (IrkRule){0}, &out.ref));
    REFUSED(irk_import(ctx, value, &out.ref));
    REFUSED(irk_body(value, &out.data));
    REFUSED(irk_set_body(value, (IrkData){0}));
    REFUSED(irk_kind_of(value, &out.id));
    REFUSED(irk_isa(value, IRK_TYPE, &out.flag));
    REFUSED(irk_cast(value, IRK_TYPE, &out.ref));
    REFUSED(irk_foreign_payload(value, &out.pointer));
    direct_readers_refuse(value, status, words);
    makers_refuse(ctx, value, status, words);
}

static void bad_contexts(void) {
    IrkContext gone = new_context();
    OK(irk_context_destroy(gone));
    IrkContext newer = new_context();
    context_is_refused(gone, IRK_STATUS_DESTROYED_CONTEXT, "destroyed");
    context_is_refused((IrkContext){0}, IRK_STATUS_NULL_CONTEXT, "null");
    context_is_refused((IrkContext){0xdeadbeefcafe}, IRK_STATUS_GARBAGE_CONTEXT, "garbage");
    OK(irk_context_destroy(newer));
}

static void bad_references(IrkContext ctx) {
    IrkId box;
    IrkParam item = {S("item"), IRK_TYPE};
    OK(irk_define_foreign(ctx, (IrkForeignKind){.name = S("!host.box"), .params = {&item, 1}}, &box));
    IrkContext other = new_context();
    IrkRef i8 = type(ctx, "i8"), unit = attr(ctx, "unit"), stranger = type(other, "i8");

    reference_is_refused(ctx, (IrkRef){0}, IRK_STATUS_NULL_REF, "null");
    for (size_t bit = 0; bit < 8 * sizeof(IrkRef); bit++) {
        IrkRef damaged = i8;
        ((unsigned char *)&damaged)[bit / 8] ^= 1 << bit % 8;
        reference_is_refused(ctx, damaged, IRK_STATUS_GARBAGE_REF, "garbage");
    }
    makers_refuse(ctx, stranger, IRK_STATUS_OTHER_CONTEXT, "another context");
    OK(irk_context_destroy(other));
    reference_is_refused(ctx, stranger, IRK_STATUS_STALE_REF, "destroyed");

    direct_readers_refuse(unit, IRK_STATUS_WRONG_KIND, "found `#builtin.unit`");
    direct_readers_refuse(i8, IRK_STATUS_WRONG_ROOT, "expected an attribute, found a type");
    FAILS(WRONG_ROOT, "found a type", irk_array_attr_get(ctx, REFS(unit, i8), &out.ref));
    FAILS(WRONG_ROOT, "found an attribute", irk_integer_attr_get(ctx, unit, 0, &out.ref));
    FAILS(WRONG_KIND, "a type for `item`", irk_foreign_get(ctx, box, REFS(unit), (IrkObject){0}, &out.ref));
    FAILS(WRONG_KIND, "no payload", irk_foreign_payload(unit, &out.pointer));
}

static void bad_ids(IrkContext ctx) {
    IrkContext other = new_context();
    IrkId ids[] = {0, 12, 0xfffff1, 0xfffff2, 0xfffff3, UINT64_MAX, 0};
    OK(irk_define_abstract(other, S("!other.kind"), &ids[COUNT(ids) - 1]));
    for (size_t i = 0; i < COUNT(ids); i++) {
        FAILS(UNKNOWN_KIND, "nothing", irk_isa(type(ctx, "i8"), ids[i], &out.flag));
        FAILS(UNKNOWN_KIND, "nothing", irk_cast(type(ctx, "i8"), ids[i], &out.ref));
        FAILS(UNKNOWN_KIND, "nothing", irk_id_name(ctx, ids[i], &out.str));
        FAILS(UNKNOWN_KIND, "nothing", irk_is_subtype(ctx, IRK_TYPE, ids[i], &out.flag));
        FAILS(UNKNOWN_KIND, "nothing", irk_kind_supertypes(ctx, ids[i], &out.ids));
        FAILS(UNKNOWN_KIND, "nothing", irk_set_supertype(ctx, id(ctx, "!builtin.index"), ids[i]));
        FAILS(UNKNOWN_KIND, "nothing", irk_foreign_values(ctx, ids[i], &out.refs));
        FAILS(BAD_ARGUMENT, "root", irk_parse(ctx, ids[i], S("i8"), &out.ref));
    }
    OK(irk_context_destroy(other));
}

static void bad_pointers_and_numbers(IrkContext ctx) {
    IrkRef unit = attr(ctx, "unit");
    FAILS(NULL_POINTER, "`out`", irk_context_create(NULL));
    FAILS(NULL_POINTER, "`out`", irk_print(unit, NULL));
    FAILS(NULL_POINTER, "`out`", irk_define_abstract(ctx, S("!not.made"), NULL));
    FAILS(UNKNOWN_KIND, "!not.made", irk_id_named(ctx, S("!not.made"), &out.id));
    FAILS(NULL_POINTER, "`text`", irk_parse(ctx, IRK_TYPE, (IrkStr){NULL, 2}, &out.ref));
    FAILS(NULL_POINTER, "`items`", irk_array_attr_get(ctx, (IrkRefList){NULL, 1}, &out.ref));
    FAILS(BAD_ARGUMENT, "misaligned", irk_kind_of(unit, (IrkId *)((uintptr_t)&out + 1)));
    FAILS(BAD_ARGUMENT, "cannot have", irk_array_attr_get(ctx, (IrkRefList){&unit, SIZE_MAX / 16}, &out.ref));
    FAILS(BAD_ARGUMENT, "cannot have", irk_string_attr_get(ctx, (IrkStr){"", SIZE_MAX}, &out.ref));
    FAILS(BAD_ARGUMENT, "0 or 1, not 2", irk_context_allow_unregistered(ctx, 2));
    FAILS(NOT_UTF8, "`text`", irk_parse(ctx, IRK_TYPE, S("\xff"), &out.ref));
    FAILS(NO_CALLBACK, "no callback", irk_reply(S("hello")));
}

static IrkStatus get_integer_type(IrkContext ctx, IrkData width) {
    return irk_get(ctx, S("!builtin.integer"), DATA(width), &out.ref);
}

static void bad_trees(IrkContext ctx) {
    IrkStr huge = S("340282366920938463463374607431768211456");
    FAILS(BAD_ARGUMENT, "11 is not", get_integer_type(ctx, (IrkData){.tag = 11}));
    FAILS(BAD_ARGUMENT, "0 or 1", get_integer_type(ctx, (IrkData){.tag = IRK_TAG_BOOL, .integer = -1}));
    FAILS(BAD_ARGUMENT, "decimal", get_integer_type(ctx, (IrkData){.tag = IRK_TAG_BIG_INT, .text = S("0x1")}));
    FAILS(OUT_OF_RANGE, "128 bits", get_integer_type(ctx, (IrkData){.tag = IRK_TAG_BIG_INT, .text = huge}));
    FAILS(NOT_UTF8, "`text`", get_integer_type(ctx, (IrkData){.tag = IRK_TAG_STR, .text = S("\xff")}));
    FAILS(NULL_POINTER, "`items`", get_integer_type(ctx, (IrkData){.tag = IRK_TAG_RECORD, .items = {NULL, 1}}));

    IrkData chain[IRK_MAX_DEPTH + 1] = {{0}}, cycle = {.tag = IRK_TAG_LIST, .items = {&cycle, 1}};
    for (size_t i = 0; i < IRK_MAX_DEPTH; i++) chain[i] = (IrkData){.tag = IRK_TAG_LIST, .items = {&chain[i + 1], 1}};
    FAILS(WRONG_KIND, "a list", get_integer_type(ctx, chain[1]));
    FAILS(TOO_DEEP, "64 levels", get_integer_type(ctx, chain[0]));
    FAILS(TOO_DEEP, "64 levels", get_integer_type(ctx, cycle));
}

static void a_panic_stops_at_the_boundary(IrkContext ctx) {
    FAILS(PANIC, "on purpose", irk_parse(ctx, IRK_ATTRIBUTE, S("#probe.panic<false>"), &out.ref));
    FAILS(PANIC, "on purpose", irk_get(ctx, S("#probe.panic"), DATA({.tag = IRK_TAG_BOOL}), &out.ref));
    CHECK(prints(attr(ctx, "#probe.panic<true>"), "#probe.panic<true>"));
}

int main(void) {
    memset(&out, 0x5a, sizeof out);
    memset(&untouched, 0x5a, sizeof untouched);
    bad_contexts();
    run(bad_references);
    run(bad_ids);
    run(bad_pointers_and_numbers);
    run(bad_trees);
    run(a_panic_stops_at_the_boundary);
    CHECK(memcmp(&out, &untouched, sizeof out) == 0);
    return 0;
}
