// Kinds, casts and the hierarchy.

#include "support.h"

static bool is_subtype(IrkContext ctx, const char *sub, const char *sup) {
    bool holds;
    OK(irk_is_subtype(ctx, id(ctx, sub), id(ctx, sup), &holds));
    return holds;
}

static IrkId abstract(IrkContext ctx, const char *name) {
    IrkId kind;
    OK(irk_define_abstract(ctx, S(name), &kind));
    return kind;
}

static void casts_take_a_kind_supertype_interface_or_root(IrkContext ctx) {
    IrkRef f32 = type(ctx, "f32"), index = type(ctx, "index"), cast;
    const char *names[] = {"!builtin.f32", "!builtin.float", "VectorElementType", "Type"};
    for (size_t i = 0; i < COUNT(names); i++) {
        IrkStr name;
        OK(irk_cast(f32, id(ctx, names[i]), &cast));
        CHECK(irk_ref_equal(cast, f32) && isa(f32, id(ctx, names[i])) && is_subtype(ctx, names[0], names[i]));
        OK(irk_id_name(ctx, id(ctx, names[i]), &name));
        CHECK(is(name, names[i]));
        irk_free(name.data);
    }
    CHECK(!isa(index, id(ctx, "!builtin.float")) && !isa(index, IRK_ATTRIBUTE));
    CHECK(!is_subtype(ctx, "!builtin.float", "!builtin.f32") && is_subtype(ctx, "ShapedType", "Type"));
    FAILS(WRONG_KIND, "`ShapedType`, found `!builtin.index`", irk_cast(index, id(ctx, "ShapedType"), &cast));
    FAILS(WRONG_ROOT, "an attribute, found a type", irk_cast(index, id(ctx, "#builtin.unit"), &cast));
}

static void kinds_describe_themselves(IrkContext ctx) {
    IrkId node, f32 = id(ctx, "!builtin.f32");
    IrkIdList ids;
    IrkStrList names;
    IrkStr body;
    bool is_abstract;
    OK(irk_kind_of(type(ctx, "!probe.node<\"a\">"), &node));
    OK(irk_dialect_kinds(ctx, S("probe"), &ids));
    CHECK(ids.len == 3 && ids.data[0] == id(ctx, "#probe.panic") && ids.data[2] == node);
    irk_free(ids.data);

    OK(irk_kind_param_names(ctx, node, &names));
    OK(irk_kind_body_name(ctx, node, &body));
    CHECK(names.len == 1 && is(names.data[0], "name") && is(body, "fields"));
    irk_free(names.data);
    irk_free(body.data);

    OK(irk_kind_supertypes(ctx, f32, &ids));
    OK(irk_kind_is_abstract(ctx, ids.data[0], &is_abstract));
    CHECK(ids.len == 1 && ids.data[0] == id(ctx, "!builtin.float") && is_abstract);
    irk_free(ids.data);
    OK(irk_kind_interfaces(ctx, id(ctx, "#builtin.string"), &ids));
    CHECK(ids.len == 1 && ids.data[0] == id(ctx, "TypedAttr"));
    irk_free(ids.data);
    FAILS(UNKNOWN_KIND, "`Type` is not a kind", irk_kind_is_abstract(ctx, IRK_TYPE, &is_abstract));
}

static void dialects_load_by_name(IrkContext ctx) {
    IrkStrList names;
    IrkIdList ids;
    IrkId found;
    OK(irk_context_dialects(ctx, &names));
    CHECK(names.len == 2 && is(names.data[0], "builtin") && is(names.data[1], "probe"));
    irk_free(names.data);
    FAILS(UNKNOWN_DIALECT, "`none`", irk_context_load_dialect(ctx, S("none")));
    FAILS(UNKNOWN_DIALECT, "`twin`", irk_dialect_kinds(ctx, S("twin"), &ids));
    FAILS(UNKNOWN_KIND, "`Nothing`", irk_id_named(ctx, S("Nothing"), &found));

    OK(irk_available_dialects(&names));
    for (size_t i = 0; i < names.len; i++) OK(irk_context_load_dialect(ctx, names.data[i]));
    irk_free(names.data);
    FAILS(AMBIGUOUS_NAME, "2 interfaces", irk_id_named(ctx, S("TypedAttr"), &found));
}

static void supertypes_arrive_late_and_are_checked(IrkContext ctx) {
    IrkRef value = type(ctx, "index");
    IrkId index = id(ctx, "!builtin.index"), low = abstract(ctx, "!lib.low"), spare;
    OK(irk_declare_supertype(ctx, S("!lib.low"), S("!lib.high")));
    CHECK(!isa(value, low));
    OK(irk_set_supertype(ctx, index, low));
    IrkId high = abstract(ctx, "!lib.high");
    CHECK(isa(value, low) && isa(value, high));

    FAILS(SECOND_SUPERTYPE, "!lib.low", irk_set_supertype(ctx, index, high));
    FAILS(CYCLE, "cycle", irk_set_supertype(ctx, high, low));
    FAILS(MIXED_ROOTS, "#builtin.unit", irk_set_supertype(ctx, id(ctx, "#builtin.unit"), low));
    FAILS(MIXED_ROOTS, "#a.b", irk_declare_supertype(ctx, S("#a.b"), S("!a.c")));
    FAILS(NOT_ABSTRACT, "!builtin.none", irk_set_supertype(ctx, high, id(ctx, "!builtin.none")));
    FAILS(NAME_TAKEN, "!lib.low", irk_define_abstract(ctx, S("!lib.low"), &spare));
    FAILS(BAD_NAME, "no dot", irk_define_abstract(ctx, S("!no dot"), &spare));
}

int main(void) {
    run(casts_take_a_kind_supertype_interface_or_root);
    run(kinds_describe_themselves);
    run(dialects_load_by_name);
    run(supertypes_arrive_late_and_are_checked);
    return 0;
}
