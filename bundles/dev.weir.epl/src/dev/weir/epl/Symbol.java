package dev.weir.epl;

import dev.weir.api.Type;
import org.jspecify.annotations.Nullable;

/**
 * Something with a name.
 *
 * @param owner for a property, the name of its event type; for a Java member, its class's binary name
 * @param type its value's type; for a Java class, or a schema made from one, this gives the class's name
 * @param declaration where its name is declared; null for what is built in or comes from Java
 */
public record Symbol(
        Kind kind,
        String name,
        @Nullable String owner,
        @Nullable Type type,
        @Nullable Location declaration) {
    /** {@code LOCAL} is a parameter of a lambda or a declared expression, or a selected column's name. */
    public enum Kind {
        EVENT_TYPE,
        NAMED_WINDOW,
        TABLE,
        VARIABLE,
        CONTEXT,
        EXPRESSION,
        PROPERTY,
        STREAM_ALIAS,
        TAG,
        LOCAL,
        FUNCTION,
        WINDOW,
        JAVA_CLASS,
        JAVA_MEMBER
    }

    public static Symbol builtIn(Kind kind, String name) {
        return new Symbol(kind, name, null, null, null);
    }
}
