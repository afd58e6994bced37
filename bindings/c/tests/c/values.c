// Making values and reading them back: text, direct calls and trees.

#include "support.h"

static void strings_hold_any_bytes(IrkContext ctx) {
    IrkRef string;
    IrkStr bytes;
    OK(irk_string_attr_get(ctx, (IrkStr){"a\0\xff", 3}, &string));
    CHECK(prints(string, "\"a\\00\\FF\""));
    OK(irk_string_attr_value(string, &bytes));
    CHECK(bytes.len == 3 && memcmp(bytes.data, "a\0\xff", 4) == 0);
    irk_free(bytes.data);

    OK(irk_string_attr_get(ctx, (IrkStr){NULL, 0}, &string));
    CHECK(irk_ref_equal(string, attr(ctx, "\"\"")) && !irk_ref_equal(string, attr(ctx, "\" \"")));
}

static void numbers_keep_their_values(IrkContext ctx) {
    IrkRef number;
    int64_t integer;
    OK(irk_integer_attr_get(ctx, type(ctx, "i64"), INT64_MIN, &number));
    OK(irk_integer_attr_value(number, &integer));
    CHECK(integer == INT64_MIN);
    FAILS(INVALID, "256", irk_integer_attr_get(ctx, type(ctx, "i8"), 256, &number));

    IrkStr wide = {"\xff\xff\xff\xff\xff\xff\xff\xff\0", 9}, read;
    OK(irk_integer_attr_get_wide(ctx, type(ctx, "ui64"), wide, &number));
    CHECK(prints(number, "18446744073709551615 : ui64"));
    FAILS(OUT_OF_RANGE, "int64_t", irk_integer_attr_value(number, &integer));
    OK(irk_integer_attr_value_wide(number, &read));
    CHECK(read.len == 9 && memcmp(read.data, wide.data, 9) == 0);
    irk_free(read.data);

    double real;
    OK(irk_float_attr_get(ctx, type(ctx, "f32"), 0.1, &number));
    OK(irk_float_attr_value(number, &real));
    CHECK(real == (double)0.1f);
    FAILS(INVALID, "float type", irk_float_attr_get(ctx, type(ctx, "i8"), 1, &number));
}

static void containers_list_their_items(IrkContext ctx) {
    IrkRef unit = attr(ctx, "unit"), array = unit, dictionary, found;
    IrkRefList items;
    OK(irk_array_attr_get(ctx, (IrkRefList){&array, 1}, &array));  // The result may overlap an argument.
    OK(irk_array_attr_items(array, &items));
    CHECK(items.len == 1 && irk_ref_equal(items.data[0], unit));
    irk_free(items.data);

    IrkEntry given[] = {{S("b"), array}, {S("a"), unit}, {S("a"), array}};
    IrkEntryList entries;
    FAILS(INVALID, "twice", irk_dictionary_attr_get(ctx, (IrkEntryList){given, 3}, &dictionary));
    OK(irk_dictionary_attr_get(ctx, (IrkEntryList){given, 2}, &dictionary));
    CHECK(prints(dictionary, "{a, b = [unit]}"));
    OK(irk_dictionary_attr_entries(dictionary, &entries));
    CHECK(entries.len == 2 && is(entries.data[0].name, "a") && irk_ref_equal(entries.data[1].value, array));
    irk_free(entries.data);
    OK(irk_dictionary_attr_lookup(dictionary, S("b"), &found));
    CHECK(irk_ref_equal(found, array));
    OK(irk_dictionary_attr_lookup(dictionary, S("c"), &found));
    CHECK(irk_ref_equal(found, (IrkRef){0}));
}

static void parameters_go_by_name_position_or_default(IrkContext ctx) {
    IrkData width = {.tag = IRK_TAG_INT, .integer = 8};
    IrkData sign = {.name = S("signedness"), .tag = IRK_TAG_STR, .text = S("unsigned")};
    IrkStr kind = S("!builtin.integer");
    IrkRef ty;
    OK(irk_get(ctx, kind, DATA(width), &ty));
    CHECK(prints(ty, "i8"));
    OK(irk_get(ctx, kind, DATA(width, sign), &ty));
    CHECK(prints(ty, "ui8"));

    FAILS(INVALID, "`width` is missing", irk_get(ctx, kind, DATA(sign), &ty));
    FAILS(INVALID, "twice", irk_get(ctx, kind, DATA(width, sign, sign), &ty));
    FAILS(INVALID, "2 parameters, not 3", irk_get(ctx, kind, DATA(width, sign, width), &ty));
    FAILS(INVALID, "limit", irk_get(ctx, kind, DATA({.tag = IRK_TAG_INT, .integer = 1 << 30}), &ty));
    FAILS(WRONG_KIND, "`width`", irk_get(ctx, kind, DATA({.tag = IRK_TAG_FLOAT}), &ty));
    FAILS(ABSTRACT, "!builtin.float", irk_get(ctx, S("!builtin.float"), NO_DATA, &ty));
    FAILS(UNKNOWN_KIND, "!no.such", irk_get(ctx, S("!no.such"), NO_DATA, &ty));
    FAILS(BAD_NAME, "`#` or `!`", irk_get(ctx, S("builtin.index"), NO_DATA, &ty));
}

static void every_tag_goes_out_and_back(IrkContext ctx) {
    const char *low = "-170141183460469231731687303715884105728", *high = "340282366920938463463374607431768211455";
    char text[300];
    sprintf(text, "#probe.shapes<?, true, -7, %s, %s, 0.5, \"t\", \"\\FF\", unit, [stop, go<3>], [\"x\", \"y\"]>",
            low, high);
    IrkRef shapes = attr(ctx, text), rebuilt;
    IrkDataList params;
    OK(irk_params(shapes, &params));
    CHECK(params.len == 11);

    const IrkData *p = params.data, *steps = p[9].items.data, *owned = p[10].items.data;
    CHECK(p[0].tag == IRK_TAG_NONE && is(p[0].name, "none"));
    CHECK(p[1].tag == IRK_TAG_BOOL && p[1].integer == 1);
    CHECK(p[2].tag == IRK_TAG_INT && p[2].integer == -7);
    CHECK(p[3].tag == IRK_TAG_BIG_INT && is(p[3].text, low));
    CHECK(p[4].tag == IRK_TAG_BIG_INT && is(p[4].text, high));
    CHECK(p[5].tag == IRK_TAG_FLOAT && p[5].real == 0.5);
    CHECK(p[6].tag == IRK_TAG_STR && is(p[6].text, "t"));
    CHECK(p[7].tag == IRK_TAG_BYTES && is(p[7].text, "\xff"));
    CHECK(p[8].tag == IRK_TAG_REF && prints(p[8].value, "unit"));
    CHECK(p[9].tag == IRK_TAG_LIST && p[9].items.len == 2 && is(steps[0].text, "stop"));
    CHECK(steps[1].tag == IRK_TAG_RECORD && is(steps[1].items.data[0].name, "go"));
    CHECK(owned[1].tag == IRK_TAG_OWNED && owned[1].integer == 1 && irk_ref_equal(owned[1].value, shapes));
    OK(irk_get(ctx, S("#probe.shapes"), params, &rebuilt));
    CHECK(irk_ref_equal(rebuilt, shapes));

    IrkData changed[11], second = owned[1];
    memcpy(changed, p, sizeof changed);
    changed[10].items = (IrkDataList){&second, 1};
    OK(irk_get(ctx, S("#probe.shapes"), (IrkDataList){changed, 11}, &rebuilt));
    strcpy(strstr(text, "\"x\""), "\"y\"]>");
    CHECK(irk_ref_equal(rebuilt, attr(ctx, text)));
    second.integer = 2;
    FAILS(OUT_OF_RANGE, "no object 2", irk_get(ctx, S("#probe.shapes"), (IrkDataList){changed, 11}, &rebuilt));
    irk_free(params.data);
}

static void a_body_is_set_once(IrkContext ctx) {
    IrkRef node = type(ctx, "!probe.node<\"list\">");
    IrkDataList body;
    OK(irk_body(node, &body));
    CHECK(body.len == 0);
    irk_free(body.data);

    OK(irk_set_body(node, (IrkData){.tag = IRK_TAG_LIST, .items = DATA({.tag = IRK_TAG_REF, .value = node})}));
    OK(irk_body(node, &body));
    CHECK(body.len == 1 && is(body.data->name, "fields") && irk_ref_equal(body.data->items.data->value, node));
    OK(irk_set_body(node, *body.data));
    irk_free(body.data);
    FAILS(SECOND_BODY, "different body", irk_set_body(node, (IrkData){.tag = IRK_TAG_LIST}));
    FAILS(INVALID, "no body", irk_set_body(type(ctx, "i8"), (IrkData){.tag = IRK_TAG_LIST}));
}

static void unknown_text_is_refused_unless_allowed(IrkContext ctx) {
    IrkRef ty;
    FAILS(PARSE, "text:1:9", irk_parse(ctx, IRK_TYPE, S("tuple<i8]"), &ty));
    FAILS(PARSE, "other", irk_parse(ctx, IRK_TYPE, S("!other.thing"), &ty));
    OK(irk_context_allow_unregistered(ctx, 1));
    CHECK(prints(type(ctx, "!other.thing"), "!other.thing"));
}

static void results_outlive_their_context(void) {
    IrkContext ctx = new_context();
    IrkDataList params;
    OK(irk_params(attr(ctx, "\"kept\""), &params));
    OK(irk_context_destroy(ctx));
    CHECK(is(params.data->name, "value") && is(params.data->text, "kept"));
    irk_free(params.data);
    irk_free(NULL);
}

int main(void) {
    CHECK(irk_abi_version() == IRK_ABI_VERSION && is(irk_last_error(), ""));
    run(strings_hold_any_bytes);
    run(numbers_keep_their_values);
    run(containers_list_their_items);
    run(parameters_go_by_name_position_or_default);
    run(every_tag_goes_out_and_back);
    run(a_body_is_set_once);
    run(unknown_text_is_refused_unless_allowed);
    results_outlive_their_context();
    return 0;
}
