// The calls that read one parameter, borrow, or build by id.

#include "support.h"

#define SIZES(...) ((IrkSizeList){(int64_t[]){__VA_ARGS__}, COUNT(((int64_t[]){__VA_ARGS__}))})

static const IrkRef none;

static void types_are_built_and_read(IrkContext ctx) {
    IrkRef ui8, tensor, found;
    uint32_t width;
    IrkSizeList shape;
    OK(irk_integer_type_get(ctx, 8, IRK_SIGNEDNESS_UNSIGNED, &ui8));
    OK(irk_integer_type_width(ui8, &width));
    OK(irk_tensor_type_get(SIZES(4, IRK_DYNAMIC), ui8, none, &tensor));
    OK(irk_shaped_type_borrow_shape(tensor, &shape));
    OK(irk_shaped_type_element_type(tensor, &found));
    CHECK(width == 8 && prints(tensor, "tensor<4x?xui8>") && irk_ref_equal(found, ui8));
    CHECK(shape.len == 2 && shape.data[0] == 4 && shape.data[1] == IRK_DYNAMIC);
    OK(irk_tensor_type_get(SIZES(1), ui8, attr(ctx, "unit"), &tensor));
    CHECK(prints(tensor, "tensor<1xui8, unit>"));

    FAILS(BAD_ARGUMENT, "3 is not", irk_integer_type_get(ctx, 8, 3, &found));
    FAILS(INVALID, "builtin.tensor", irk_tensor_type_get(SIZES(-2), ui8, none, &found));
    FAILS(WRONG_ROOT, "found a type", irk_tensor_type_get(SIZES(2), ui8, ui8, &found));
    FAILS(WRONG_KIND, "no rank", irk_shaped_type_borrow_shape(type(ctx, "tensor<*xi8>"), &shape));
    FAILS(WRONG_KIND, "ShapedType", irk_shaped_type_borrow_shape(ui8, &shape));
}

static void strings_and_arrays_are_read_in_place(IrkContext ctx) {
    IrkRef array = attr(ctx, "[unit, \"main\"]"), item;
    size_t len;
    IrkStr first, second;
    OK(irk_array_attr_len(array, &len));
    OK(irk_array_attr_item(array, 1, &item));
    OK(irk_string_attr_borrow(item, &first));
    OK(irk_string_attr_borrow(item, &second));
    CHECK(len == 2 && first.len == 4 && memcmp(first.data, "main", 4) == 0 && first.data == second.data);
    FAILS(OUT_OF_RANGE, "no item 2", irk_array_attr_item(array, 2, &item));
}

static int32_t element(IrkDense dense, size_t index) { return *(const int32_t *)(dense.bytes.data + index * dense.stride); }

static void dense_data_has_every_element(IrkContext ctx) {
    int32_t numbers[] = {1, 2, 3};
    IrkRef ty = type(ctx, "tensor<3xi32>"), made;
    IrkDense dense;
    OK(irk_dense_elements_get(ty, (IrkStr){(const char *)numbers, sizeof numbers}, &made));
    OK(irk_dense_borrow(made, &dense));
    CHECK(prints(made, "dense<[1, 2, 3]> : tensor<3xi32>") && dense.count == 3 && element(dense, 2) == 3);
    OK(irk_dense_borrow(attr(ctx, "dense<7> : tensor<3xi32>"), &dense));
    CHECK(dense.count == 3 && dense.size == 4 && dense.bytes.len == 4 && element(dense, 2) == 7);
    OK(irk_dense_borrow(attr(ctx, "array<i32: 5, 6>"), &dense));
    CHECK(dense.count == 2 && element(dense, 1) == 6);
    FAILS(INVALID, "3 elements", irk_dense_elements_get(ty, (IrkStr){(const char *)numbers, 8}, &made));
    FAILS(WRONG_KIND, "unit", irk_dense_borrow(attr(ctx, "unit"), &dense));
}

static void one_parameter_is_read(IrkContext ctx) {
    IrkRef i8, tensor = type(ctx, "tensor<4xi8>"), found;
    int64_t width;
    IrkDataList shape;
    OK(irk_get_by_id(ctx, id(ctx, "!builtin.integer"), DATA({.tag = IRK_TAG_INT, .integer = 8}), &i8));
    OK(irk_param_int(i8, 0, &width));
    OK(irk_param_ref(tensor, 1, &found));
    CHECK(width == 8 && irk_ref_equal(found, i8));
    OK(irk_param_ref(tensor, 2, &found));
    OK(irk_param(tensor, 0, &shape));
    CHECK(irk_ref_equal(found, none) && shape.len == 1 && is(shape.data->name, "shape"));
    CHECK(shape.data->items.len == 1 && shape.data->items.data[0].integer == 4);
    irk_free(shape.data);

    FAILS(OUT_OF_RANGE, "no parameter 3", irk_param(tensor, 3, &shape));
    FAILS(WRONG_KIND, "an integer", irk_param_int(tensor, 1, &width));
    FAILS(WRONG_KIND, "an attribute or a type", irk_param_ref(i8, 0, &found));
    FAILS(UNKNOWN_KIND, "not a kind", irk_get_by_id(ctx, id(ctx, "ShapedType"), NO_DATA, &found));
}

int main(void) {
    run(types_are_built_and_read);
    run(strings_and_arrays_are_read_in_place);
    run(dense_data_has_every_element);
    run(one_parameter_is_read);
    return 0;
}
