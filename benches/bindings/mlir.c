// The workloads of harness.h through MLIR's C API. The first argument is `single`, for locking off, or `shared`.
#include "harness.h"
#include <mlir-c/BuiltinAttributes.h>
#include <mlir-c/BuiltinTypes.h>

#define STR mlirStringRefCreateFromCString
#define MAKE(call) return (uintptr_t)(call).ptr

static bool is_locking;
static MlirContext ctx, other;
static MlirType i64, f32, tensor, dense_type;
static MlirAttribute parsed, array, dense, items[3];
// MLIR saves a value as an attribute of a module.
static MlirModule module;

typedef struct {
    char data[32 * LARGE];
    size_t len;
} Buffer;
static Buffer scratch, text_file, bytecode_file;

static void append(MlirStringRef piece, void *user) {
    Buffer *buffer = user;
    memcpy(buffer->data + buffer->len, piece.data, piece.length);
    buffer->len += piece.length;
}

static uint64_t save(void (*write)(MlirOperation, MlirStringCallback, void *), Buffer *file) {
    file->len = 0;
    write(mlirModuleGetOperation(module), append, file);
    file->data[file->len] = 0;
    return file->len;
}

static void set_up(void) {
    ctx = mlirContextCreateWithThreading(is_locking);
    i64 = mlirTypeParseGet(ctx, STR("i64"));
    f32 = mlirTypeParseGet(ctx, STR("f32"));
    tensor = mlirTypeParseGet(ctx, STR("tensor<4x8xf32>"));
    parsed = mlirAttributeParseGet(ctx, STR(WHOLE_TEXT));
    for (int i = 0; i < 3; i++) items[i] = mlirStringAttrGet(ctx, STR(names[i]));
    array = mlirArrayAttrGet(ctx, 3, items);
    dense = mlirAttributeParseGet(ctx, STR("dense<[1, 2]> : tensor<2xi32>"));
    dense_type = mlirRankedTensorTypeGet(1, (int64_t[]){DENSE_COUNT}, f32, (MlirAttribute){0});
    other = mlirContextCreateWithThreading(is_locking);
    module = mlirModuleCreateEmpty(mlirLocationUnknownGet(ctx));
    mlirOperationSetAttributeByName(mlirModuleGetOperation(module), STR("a.value"), parsed);
    save(mlirOperationPrint, &text_file);
    save(mlirOperationWriteBytecode, &bytecode_file);
}

static void tear_down(void) {
    mlirModuleDestroy(module);
    mlirContextDestroy(ctx);
    mlirContextDestroy(other);
}

static uint64_t make_string(long i) { MAKE(mlirStringAttrGet(ctx, mlirStringRefCreate(names[i], NAME_LENGTH))); }
static uint64_t make_integer(long i) { MAKE(mlirIntegerAttrGet(i64, i)); }
static uint64_t make_tensor(long i) { MAKE(mlirRankedTensorTypeGet(2, (int64_t[]){i, 8}, f32, (MlirAttribute){0})); }
static uint64_t find_string(long i) { return make_string(i % KNOWN); }
static uint64_t find_integer(long i) { return make_integer(i % KNOWN); }
static uint64_t find_tensor(long i) { return make_tensor(i % KNOWN); }
static uint64_t find_array(long i) { MAKE(mlirArrayAttrGet(ctx, 3, items)); }

static uint64_t find_dictionary(long i) {
    MlirNamedAttribute entries[] = {{mlirIdentifierGet(ctx, mlirStringRefCreate("a", 1)), items[0]},
                                    {mlirIdentifierGet(ctx, mlirStringRefCreate("b", 1)), items[1]},
                                    {mlirIdentifierGet(ctx, mlirStringRefCreate("c", 1)), items[2]}};
    MAKE(mlirDictionaryAttrGet(ctx, 3, entries));
}

static uint64_t isa_kind(long i) { return mlirTypeIsARankedTensor(tensor); }
static uint64_t isa_miss(long i) { return mlirTypeIsAVector(tensor); }
static uint64_t isa_interface(long i) { return mlirTypeIsAShaped(tensor); }
static uint64_t read_width(long i) { return mlirIntegerTypeGetWidth(i64); }

static uint64_t read_shape(long i) {
    uint64_t sum = 0;
    for (int64_t dim = 0, rank = mlirShapedTypeGetRank(tensor); dim < rank; dim++) sum += mlirShapedTypeGetDimSize(tensor, dim);
    return sum;
}

static uint64_t read_string(long i) { return mlirStringAttrGetValue(items[0]).length; }
static uint64_t read_item(long i) { MAKE(mlirArrayAttrGetElement(array, 1)); }
static uint64_t read_entry(long i) { MAKE(mlirDictionaryAttrGetElementByName(parsed, mlirStringRefCreate("sizes", 5))); }
static uint64_t read_dense(long i) { return mlirDenseElementsAttrGetInt32Value(dense, 1); }

static uint64_t make_dense(long i) {
    numbers[0] = i;
    MAKE(mlirDenseElementsAttrRawBufferGet(dense_type, DENSE_COUNT * sizeof(float), numbers));
}

static uint64_t parse(long i) { MAKE(mlirAttributeParseGet(ctx, STR(WHOLE_TEXT))); }

static uint64_t print(long i) {
    scratch.len = 0;
    mlirAttributePrint(parsed, append, &scratch);
    scratch.data[scratch.len] = 0;
    return scratch.len;
}

static uint64_t load(const Buffer *file) {
    MlirModule loaded = mlirModuleCreateParse(ctx, mlirStringRefCreate(file->data, file->len));
    if (mlirModuleIsNull(loaded)) exit(2);
    mlirModuleDestroy(loaded);
    return 1;
}

static uint64_t save_text(long i) { return save(mlirOperationPrint, &scratch); }
static uint64_t load_text(long i) { return load(&text_file); }
static uint64_t save_bytecode(long i) { return save(mlirOperationWriteBytecode, &scratch); }
static uint64_t load_bytecode(long i) { return load(&bytecode_file); }

// MLIR moves a value to another context as text.
static uint64_t import(long i) { MAKE(mlirAttributeParseGet(other, mlirStringRefCreate(scratch.data, print(i)))); }

static uint64_t context(long i) {
    mlirContextDestroy(mlirContextCreateWithThreading(is_locking));
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2) return fprintf(stderr, "usage: %s single|shared [WORKLOAD...]\n", argv[0]), 2;
    is_locking = strcmp(argv[1], "shared") == 0;
    return run(argc - 2, argv + 2, is_locking);
}
