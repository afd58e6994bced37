// The native methods of Tour.java. A payload is a global reference to a Java object.

#include <irkind.h>
#include <jni.h>

static JavaVM *vm;

jint JNI_OnLoad(JavaVM *loader, void *reserved) { return vm = loader, JNI_VERSION_10; }

// Callbacks run on the thread that made the call, on its own stack, so that thread is attached.
static JNIEnv *java(void) {
    JNIEnv *env;
    return (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_10), env;
}

#define JNI(function, ...) (*java())->function(java(), __VA_ARGS__)
#define METHOD(class, name, signature) JNI(GetMethodID, JNI(FindClass, class), name, signature)
#define FIELD(name) JNI(GetFieldID, JNI(FindClass, "Tour$Ref"), name, "J")
#define THREW (*java())->ExceptionCheck(java())

// Whether a call succeeded. If not it throws, unless a callback has an exception on its way already.
static bool ok(IrkStatus status) {
    if (status && !THREW) JNI(ThrowNew, JNI(FindClass, "Tour$Failure"), irk_last_error().data);
    return !status;
}

typedef union { IrkRef ref; jlong words[2]; } Bits;

static IrkRef unbox(jobject ref) {
    return (Bits){.words = {JNI(GetLongField, ref, FIELD("low")), JNI(GetLongField, ref, FIELD("high"))}}.ref;
}

static jobject box(IrkStatus status, const Bits *bits) {
    if (!ok(status)) return NULL;
    jmethodID constructor = METHOD("Tour$Ref", "<init>", "(JJ)V");
    return JNI(NewObject, JNI(FindClass, "Tour$Ref"), constructor, bits->words[0], bits->words[1]);
}

// Runs a statement with the text of a Java string as `text`. JNI's UTF-8 differs from the standard one in NUL and in
// characters past U+FFFF, so a full binding would pass `byte[]`.
#define WITH_TEXT(string, statement) \
    IrkStr text = irk_str(JNI(GetStringUTFChars, string, NULL)); \
    statement; \
    JNI(ReleaseStringUTFChars, string, text.data)

static int32_t hash(void *user, void *object, uint64_t *out) {
    return *out = JNI(CallIntMethod, object, METHOD("java/lang/Object", "hashCode", "()I")), THREW;
}

static int32_t equal(void *user, void *left, void *right, int32_t *out) {
    jmethodID equals = METHOD("java/lang/Object", "equals", "(Ljava/lang/Object;)Z");
    return *out = JNI(CallBooleanMethod, left, equals, right), THREW;
}

static int32_t print(void *user, void *object) {
    jstring string = JNI(CallObjectMethod, object, METHOD("java/lang/Object", "toString", "()Ljava/lang/String;"));
    if (THREW || !string) return 1;
    WITH_TEXT(string, IrkStatus status = irk_reply(text));
    return status;
}

static void release(void *object) { JNI(DeleteGlobalRef, object); }

jlong Java_Tour_createContext(JNIEnv *env, jclass tour) {
    IrkContext ctx;
    return ok(irk_context_create(&ctx)) ? ctx.number : 0;
}

void Java_Tour_destroyContext(JNIEnv *env, jclass tour, jlong ctx) { ok(irk_context_destroy((IrkContext){ctx})); }

jobject Java_Tour_stringAttr(JNIEnv *env, jclass tour, jlong ctx, jstring string) {
    Bits out;
    WITH_TEXT(string, IrkStatus status = irk_string_attr_get((IrkContext){ctx}, text, &out.ref));
    return box(status, &out);
}

jobject Java_Tour_integerType(JNIEnv *env, jclass tour, jlong ctx, jint width) {
    Bits out;
    return box(irk_integer_type_get((IrkContext){ctx}, width, IRK_SIGNEDNESS_SIGNLESS, &out.ref), &out);
}

jobject Java_Tour_arrayOf(JNIEnv *env, jclass tour, jlong ctx, jobject attribute) {
    Bits item = {unbox(attribute)}, out;
    return box(irk_array_attr_get((IrkContext){ctx}, (IrkRefList){&item.ref, 1}, &out.ref), &out);
}

jlong Java_Tour_define(JNIEnv *env, jclass tour, jlong number, jstring name, jboolean is_abstract) {
    IrkContext ctx = {number};
    IrkForeignKind kind = {.callbacks = {.hash = hash, .equal = equal, .print = print}};
    IrkId id = 0;
    WITH_TEXT(name, kind.name = text;
              ok(is_abstract ? irk_define_abstract(ctx, text, &id) : irk_define_foreign(ctx, kind, &id)));
    return id;
}

jobject Java_Tour_foreign(JNIEnv *env, jclass tour, jlong ctx, jlong kind, jobject payload) {
    IrkObject object = {JNI(NewGlobalRef, payload), release};
    Bits out;
    return box(irk_foreign_get((IrkContext){ctx}, kind, (IrkRefList){0}, object, &out.ref), &out);
}

void Java_Tour_setSupertype(JNIEnv *env, jclass tour, jlong ctx, jlong kind, jlong supertype) {
    ok(irk_set_supertype((IrkContext){ctx}, kind, supertype));
}

jstring Java_Tour_text(JNIEnv *env, jclass tour, jobject value) {
    IrkStr text;
    if (!ok(irk_print(unbox(value), &text))) return NULL;
    jstring string = JNI(NewStringUTF, text.data);
    return irk_free(text.data), string;
}

jboolean Java_Tour_isa(JNIEnv *env, jclass tour, jobject value, jlong kind) {
    bool holds;
    return ok(irk_isa(unbox(value), kind, &holds)) && holds;
}

jobject Java_Tour_payload(JNIEnv *env, jclass tour, jobject value) {
    void *object;
    return ok(irk_foreign_payload(unbox(value), &object)) ? JNI(NewLocalRef, object) : NULL;
}
