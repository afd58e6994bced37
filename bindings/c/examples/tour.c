// A tour of the C ABI. It prints tour.out.
//
//     cargo build -p irkind-c
//     cc -I bindings/c/include bindings/c/examples/tour.c -L target/debug -lirkind_c -o target/tour
//     LD_LIBRARY_PATH=target/debug target/tour

#include <irkind.h>
#include <stdio.h>
#include <stdlib.h>

static void must(IrkStatus status) {
    if (status != IRK_STATUS_OK) {
        fprintf(stderr, "error %d: %s\n", (int)status, irk_last_error().data);
        exit(1);
    }
}

static void show(const char *label, IrkRef value) {
    IrkStr text;
    must(irk_print(value, &text));
    printf("%s: %s\n", label, text.data);
    irk_free(text.data);
}

// The payload of our foreign kind is a string on the heap.

static int32_t hash_name(void *user, void *name, uint64_t *out) {
    (void)user;
    *out = 0;
    for (const unsigned char *c = name; *c; c++) *out = *out * 31 + *c;
    return 0;
}

static int32_t same_name(void *user, void *left, void *right, int32_t *out) {
    (void)user;
    *out = strcmp(left, right) == 0;
    return 0;
}

static int32_t print_name(void *user, void *name) {
    (void)user;
    return irk_reply(irk_str(name));
}

static IrkObject new_name(const char *name) {
    char *copy = malloc(strlen(name) + 1);
    if (!copy) abort();
    return (IrkObject){strcpy(copy, name), free};
}

int main(void) {
    IrkContext ctx;
    must(irk_context_create(&ctx));

    // Make values from text, by direct calls, and by a kind's name.
    IrkRef i32, items[2], array, tensor;
    must(irk_parse(ctx, IRK_TYPE, irk_str("i32"), &i32));
    must(irk_string_attr_get(ctx, irk_str("main"), &items[0]));
    must(irk_integer_attr_get(ctx, i32, 42, &items[1]));
    must(irk_array_attr_get(ctx, (IrkRefList){items, 2}, &array));
    show("array", array);

    IrkData sizes[] = {{.tag = IRK_TAG_INT, .integer = 4}, {.tag = IRK_TAG_INT, .integer = 8}};
    IrkData params[] = {
        {.name = irk_str("shape"), .tag = IRK_TAG_LIST, .items = {sizes, 2}},
        {.name = irk_str("element_type"), .tag = IRK_TAG_REF, .value = i32},
    };
    must(irk_get(ctx, irk_str("!builtin.tensor"), (IrkDataList){params, 2}, &tensor));
    show("tensor", tensor);

    // Read the parameters of any kind back.
    IrkDataList read;
    must(irk_params(i32, &read));
    printf("%s: %d\n", read.data[0].name.data, (int)read.data[0].integer);
    irk_free(read.data);

    // Cast to an interface. A cast that fails is a status, and so is a type where an attribute is expected.
    IrkId shaped;
    IrkRef result;
    must(irk_id_named(ctx, irk_str("ShapedType"), &shaped));
    must(irk_cast(tensor, shaped, &result));
    if (irk_cast(i32, shaped, &result) == IRK_STATUS_WRONG_KIND) printf("refused: %s\n", irk_last_error().data);
    if (irk_array_attr_get(ctx, (IrkRefList){&i32, 1}, &result) == IRK_STATUS_WRONG_ROOT)
        printf("refused: %s\n", irk_last_error().data);

    // Define a kind. Equal payloads make one value, and the library frees both.
    IrkForeignKind definition = {
        .name = irk_str("!host.class"),
        .callbacks = {.hash = hash_name, .equal = same_name, .print = print_name},
    };
    IrkId class_kind, object_kind;
    IrkRef point, again;
    must(irk_define_foreign(ctx, definition, &class_kind));
    must(irk_foreign_get(ctx, class_kind, (IrkRefList){0}, new_name("Point"), &point));
    must(irk_foreign_get(ctx, class_kind, (IrkRefList){0}, new_name("Point"), &again));
    show(irk_ref_equal(point, again) ? "one value" : "two values", point);

    // Give it a supertype, now that it has values.
    bool before, after;
    must(irk_define_abstract(ctx, irk_str("!host.object"), &object_kind));
    must(irk_isa(point, object_kind, &before));
    must(irk_set_supertype(ctx, class_kind, object_kind));
    must(irk_isa(point, object_kind, &after));
    printf("is an object: %d, then %d\n", before, after);

    // A reference that outlives its context is refused.
    must(irk_context_destroy(ctx));
    if (irk_isa(point, IRK_TYPE, &after) == IRK_STATUS_STALE_REF) printf("refused: %s\n", irk_last_error().data);
    return 0;
}
