package dev.weir.api;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The built-in types. */
public enum Scalar implements Type {
    BOOLEAN("boolean", Boolean.class),
    BYTE("byte", Byte.class),
    SHORT("short", Short.class),
    CHAR("char", Character.class),
    INT("int", Integer.class),
    LONG("long", Long.class),
    FLOAT("float", Float.class),
    DOUBLE("double", Double.class),
    BIG_INTEGER("BigInteger", BigInteger.class),
    DECIMAL("BigDecimal", BigDecimal.class),
    STRING("string", String.class),
    /** Any value; its class is known only at run time. */
    OBJECT("object", Object.class),
    /** The type of the literal {@code null}. */
    NULL("null", Object.class);

    private final String spelling;
    private final Class<?> boxedClass;

    Scalar(String spelling, Class<?> boxedClass) {
        this.spelling = spelling;
        this.boxedClass = boxedClass;
    }

    /** The class of the values that {@link Row#get(int)} returns for this type. */
    public Class<?> boxedClass() {
        return boxedClass;
    }

    public boolean isNumber() {
        return Number.class.isAssignableFrom(boxedClass);
    }

    /** True for {@code byte}, {@code short}, {@code int} and {@code long}. */
    public boolean isWhole() {
        return this == BYTE || this == SHORT || this == INT || this == LONG;
    }

    public boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    @Override
    public String toString() {
        return spelling;
    }
}
