/** Hosts irkind in a JVM, through the native methods of glue.c. It prints tour.out. */
public class Tour {
    /** The 16 bytes of an IrkRef. Any bits are safe to pass back, and equal ones are one value. */
    record Ref(long low, long high) {
        @Override public String toString() { return text(this); }
    }

    /** A call that failed, with the message of irk_last_error. */
    static class Failure extends RuntimeException {
        Failure(String message) { super(message); }
    }

    /** A payload may be any object. Its equals, hashCode and toString serve irkind. */
    record Signature(String name, int arity) {}

    static native long createContext();
    static native void destroyContext(long context);
    static native String text(Ref value);
    static native boolean isa(Ref value, long kind);
    static native Object payload(Ref value);
    static native Ref stringAttr(long context, String text);
    static native Ref integerType(long context, int width);
    static native Ref arrayOf(long context, Ref attribute);
    static native long define(long context, String name, boolean isAbstract);
    static native Ref foreign(long context, long kind, Object payload);
    static native void setSupertype(long context, long kind, long supertype);

    public static void main(String[] arguments) {
        System.loadLibrary("glue");
        long context = createContext();

        // A string attribute passes as an attribute. A type in its place is an exception.
        System.out.println(arrayOf(context, stringAttr(context, "main")));
        try {
            arrayOf(context, integerType(context, 32));
        } catch (Failure failure) {
            System.out.println("refused: " + failure.getMessage());
        }

        // Equal Java objects make one value.
        long method = define(context, "!java.method", false);
        Ref run = foreign(context, method, new Signature("run", 0));
        System.out.println(run + " is made once: " + run.equals(foreign(context, method, new Signature("run", 0))));
        System.out.println("its name: " + ((Signature) payload(run)).name());

        // The kind gets its supertype now that it has values.
        long member = define(context, "!java.member", true);
        System.out.println("a member: " + isa(run, member));
        setSupertype(context, method, member);
        System.out.println("a member: " + isa(run, member));
        destroyContext(context);
    }
}
