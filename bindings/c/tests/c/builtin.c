// The builtin kinds that Rust makes with more than a constructor, through the generic call.

#include "support.h"

#define REF(ref) {.tag = IRK_TAG_REF, .value = (ref)}
#define STR(string) {.tag = IRK_TAG_STR, .text = S(string)}

static IrkRef get(IrkContext ctx, const char *kind, IrkDataList params) {
    IrkRef value;
    OK(irk_get(ctx, S(kind), params, &value));
    return value;
}

static void operations_simplify(IrkContext ctx) {
    const char *binary = "#builtin.affine_binary";
    IrkRef d0 = attr(ctx, "#builtin.affine_dim<0>"), name = attr(ctx, "loc(\"a\")"), out;
    IrkRef zero = attr(ctx, "#builtin.affine_constant<0>"), two = attr(ctx, "#builtin.affine_constant<2>");
    CHECK(irk_ref_equal(get(ctx, binary, DATA(STR("add"), REF(d0), REF(zero))), d0));
    CHECK(prints(get(ctx, binary, DATA(STR("add"), REF(two), REF(d0))), "#builtin.affine_binary<d0 + 2>"));
    FAILS(INVALID, "not affine", irk_get(ctx, S(binary), DATA(STR("mul"), REF(d0), REF(d0)), &out));
    CHECK(irk_ref_equal(get(ctx, "#builtin.fused_loc", DATA({.tag = IRK_TAG_LIST, .items = DATA(REF(name))})), name));
}

static void distinct_attributes_and_resources_are_new(IrkContext ctx) {
    IrkRef unit = attr(ctx, "unit"), ty = type(ctx, "tensor<2xi16>"), out;
    CHECK(!irk_ref_equal(get(ctx, "#builtin.distinct", DATA(REF(unit))), get(ctx, "#builtin.distinct", DATA(REF(unit)))));

    IrkData fields[] = {STR("w"), {.tag = IRK_TAG_BYTES, .text = {"\1\0\2\0", 4}}, {.tag = IRK_TAG_INT, .integer = 64}};
    IrkDataList params = DATA(REF(ty), {.tag = IRK_TAG_LIST, .items = {fields, 3}});
    IrkResource read;
    OK(irk_resource_borrow(get(ctx, "#builtin.dense_resource_elements", params), &read));
    CHECK(read.name.len == 1 && read.alignment == 64 && read.bytes.len == 4 && ((const int16_t *)read.bytes.data)[1] == 2);
    OK(irk_resource_borrow(attr(ctx, "dense_resource<none> : tensor<1xi8>"), &read));
    CHECK(read.alignment == 0 && read.bytes.len == 0);
    fields[1].text.len = 3;
    FAILS(INVALID, "3 bytes", irk_get(ctx, S("#builtin.dense_resource_elements"), params, &out));
}

int main(void) {
    run(operations_simplify);
    run(distinct_attributes_and_resources_are_new);
    return 0;
}
