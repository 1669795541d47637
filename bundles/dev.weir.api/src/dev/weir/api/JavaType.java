package dev.weir.api;

/**
 * An instance of a Java class that has no {@link Scalar}: a map, a date, an enum, one of the project's classes.
 *
 * @param className the binary name, such as {@code java.util.Map} or {@code shop.Order$Line}
 */
public record JavaType(String className) implements Type {
    public static final JavaType MAP = new JavaType("java.util.Map");

    @Override
    public String toString() {
        return className;
    }
}
