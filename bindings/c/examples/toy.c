// Calls the library that toy.rs builds, through the same header. It is both C and C++, and prints toy.out.

#include <irkind.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
IrkStatus irkind_register_toy(void);

int main(void) {
    IrkContext ctx;
    IrkRef pointer;
    IrkDataList params;
    IrkStr pointee;
    if (irkind_register_toy() || irk_context_create(&ctx) || irk_context_load_dialect(ctx, irk_str("toy")) ||
        irk_parse(ctx, IRK_TYPE, irk_str("!toy.ptr<i8>"), &pointer) || irk_params(pointer, &params) ||
        irk_print(params.data[0].value, &pointee)) {
        fprintf(stderr, "%s\n", irk_last_error().data);
        return 1;
    }
    printf("%s: %s\n", params.data[0].name.data, pointee.data);
    irk_free(pointee.data);
    irk_free(params.data);
    return irk_context_destroy(ctx);
}
