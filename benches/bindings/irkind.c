// The workloads of harness.h through irkind's C ABI.
#define OWN_WORKLOADS(X) X(walk, 10) X(replace, 10)
#include "harness.h"
#include <irkind.h>

#define OK(call) \
    if ((call) != IRK_STATUS_OK) fprintf(stderr, "%s\n", irk_last_error().data), exit(2)
// Returns a number from the reference that `call` stores in `made`.
#define MAKE(call) IrkRef made; OK(call); return made.index

static IrkContext ctx, other;
static IrkRef i64, f32, f64, tensor, parsed, array, dense_type, dense, items[3];
static IrkStr files[2];
static IrkId tensor_kind, vector_kind, shaped;

static IrkStr save(IrkForm form) {
    IrkStr file;
    OK(irk_save(ctx, (IrkEntryList){&(IrkEntry){irk_str("value"), parsed}, 1}, form, &file));
    return file;
}

static uint64_t length_of(IrkStr result) {
    irk_free(result.data);
    return result.len;
}

static void set_up(void) {
    OK(irk_context_create(&ctx));
    OK(irk_parse(ctx, IRK_TYPE, irk_str("i64"), &i64));
    OK(irk_parse(ctx, IRK_TYPE, irk_str("f32"), &f32));
    OK(irk_parse(ctx, IRK_TYPE, irk_str("tensor<4x8xf32>"), &tensor));
    OK(irk_parse(ctx, IRK_ATTRIBUTE, irk_str(WHOLE_TEXT), &parsed));
    for (int i = 0; i < 3; i++) OK(irk_string_attr_get(ctx, irk_str(names[i]), &items[i]));
    OK(irk_id_named(ctx, irk_str("!builtin.tensor"), &tensor_kind));
    OK(irk_id_named(ctx, irk_str("!builtin.vector"), &vector_kind));
    OK(irk_id_named(ctx, irk_str("ShapedType"), &shaped));
    OK(irk_parse(ctx, IRK_TYPE, irk_str("f64"), &f64));
    OK(irk_array_attr_get(ctx, (IrkRefList){items, 3}, &array));
    OK(irk_parse(ctx, IRK_ATTRIBUTE, irk_str("dense<[1, 2]> : tensor<2xi32>"), &dense));
    OK(irk_tensor_type_get((IrkSizeList){(int64_t[]){DENSE_COUNT}, 1}, f32, (IrkRef){0}, &dense_type));
    OK(irk_context_create(&other));
    files[IRK_FORM_ALIASES] = save(IRK_FORM_ALIASES);
    files[IRK_FORM_BYTECODE] = save(IRK_FORM_BYTECODE);
}

static void tear_down(void) {
    OK(irk_context_destroy(ctx));
    OK(irk_context_destroy(other));
    for (int form = 0; form < 2; form++) irk_free(files[form].data);
}

static uint64_t make_string(long i) { MAKE(irk_string_attr_get(ctx, (IrkStr){names[i], NAME_LENGTH}, &made)); }
static uint64_t make_integer(long i) { MAKE(irk_integer_attr_get(ctx, i64, i, &made)); }
static uint64_t make_tensor(long i) { MAKE(irk_tensor_type_get((IrkSizeList){(int64_t[]){i, 8}, 2}, f32, (IrkRef){0}, &made)); }
static uint64_t find_string(long i) { return make_string(i % KNOWN); }
static uint64_t find_integer(long i) { return make_integer(i % KNOWN); }
static uint64_t find_tensor(long i) { return make_tensor(i % KNOWN); }
static uint64_t find_array(long i) { MAKE(irk_array_attr_get(ctx, (IrkRefList){items, 3}, &made)); }

static uint64_t find_dictionary(long i) {
    IrkEntry entries[] = {{irk_str("a"), items[0]}, {irk_str("b"), items[1]}, {irk_str("c"), items[2]}};
    MAKE(irk_dictionary_attr_get(ctx, (IrkEntryList){entries, 3}, &made));
}

static inline bool tensor_is(IrkId id) {
    bool holds;
    OK(irk_isa(tensor, id, &holds));
    return holds;
}

static uint64_t isa_kind(long i) { return tensor_is(tensor_kind); }
static uint64_t isa_miss(long i) { return tensor_is(vector_kind); }
static uint64_t isa_interface(long i) { return tensor_is(shaped); }

static uint64_t read_width(long i) {
    uint32_t width;
    OK(irk_integer_type_width(i64, &width));
    return width;
}

static uint64_t read_shape(long i) {
    IrkSizeList shape;
    uint64_t sum = 0;
    OK(irk_shaped_type_borrow_shape(tensor, &shape));
    for (size_t dim = 0; dim < shape.len; dim++) sum += shape.data[dim];
    return sum;
}

static uint64_t read_string(long i) {
    IrkStr text;
    OK(irk_string_attr_borrow(items[0], &text));
    return text.len;
}

static uint64_t read_item(long i) { MAKE(irk_array_attr_item(array, 1, &made)); }
static uint64_t read_entry(long i) { MAKE(irk_dictionary_attr_lookup(parsed, irk_str("sizes"), &made)); }

static uint64_t read_dense(long i) {
    IrkDense data;
    OK(irk_dense_borrow(dense, &data));
    return *(const int32_t *)(data.bytes.data + data.stride);
}

static uint64_t make_dense(long i) {
    numbers[0] = i;
    MAKE(irk_dense_elements_get(dense_type, (IrkStr){(const char *)numbers, DENSE_COUNT * sizeof(float)}, &made));
}

static uint64_t parse(long i) { MAKE(irk_parse(ctx, IRK_ATTRIBUTE, irk_str(WHOLE_TEXT), &made)); }

static uint64_t print(long i) {
    IrkStr text;
    OK(irk_print(parsed, &text));
    return length_of(text);
}

static uint64_t load(IrkForm form) {
    IrkEntryList values;
    OK(irk_load(ctx, files[form], form, &values));
    irk_free(values.data);
    return values.len;
}

static uint64_t save_text(long i) { return length_of(save(IRK_FORM_ALIASES)); }
static uint64_t load_text(long i) { return load(IRK_FORM_ALIASES); }
static uint64_t save_bytecode(long i) { return length_of(save(IRK_FORM_BYTECODE)); }
static uint64_t load_bytecode(long i) { return load(IRK_FORM_BYTECODE); }
static uint64_t import(long i) { MAKE(irk_import(other, parsed, &made)); }

static int32_t count_value(void *count, IrkRef value) {
    ++*(uint64_t *)count;
    return IRK_WALK_ADVANCE;
}

static uint64_t walk(long i) {
    uint64_t count = 0;
    OK(irk_walk(parsed, 0, (IrkVisitor){count_value, &count}));
    return count;
}

static int32_t widen(void *unused, IrkRef value, IrkRef *out) {
    if (irk_ref_equal(value, f32)) *out = f64;
    return 0;
}

static uint64_t replace(long i) { MAKE(irk_replace(parsed, (IrkRule){widen}, (IrkRule){0}, &made)); }

static uint64_t context(long i) {
    IrkContext another;
    OK(irk_context_create(&another));
    return irk_context_destroy(another);
}

int main(int argc, char **argv) { return run(argc - 1, argv + 1, true); }
