package dev.weir.ide.symbols;

import dev.weir.api.EventType;
import java.util.Locale;

/**
 * The identity of something with a name, which is the same in EPL, in a network and in Java.
 *
 * @param scope what the name is unique in: a type, a class, a file or a place; empty for the whole project
 */
record Key(Kind kind, String scope, String name) {
    enum Kind {
        /** An event type, a named window or a table. */
        STREAM,
        PROPERTY,
        /** A variable, context, expression, alias or tag, known by the place of its declaration. */
        LOCAL,
        STATEMENT,
        NODE,
        FILE,
        CLASS,
        /** A static method or field, or a property with its field and accessors. */
        MEMBER,
        /** A parameter of a POJO's constructor. */
        SETTING,
        /** A project's own aggregate function or window, by its {@code @EplName} in lower case. */
        EXTENSION
    }

    static Key ofExtension(String name) {
        return new Key(Kind.EXTENSION, "", name.toLowerCase(Locale.ROOT));
    }

    static Key ofClass(String binaryName) {
        int split = Math.max(binaryName.lastIndexOf('.'), binaryName.lastIndexOf('$')) + 1;
        return new Key(Kind.CLASS, binaryName.substring(0, split), binaryName.substring(split));
    }

    /** A Java event class, where the type is named after it, is one thing with that class. */
    static Key ofType(EventType type) {
        String javaClass = type.javaClass();
        return javaClass != null
                        && (ofClass(javaClass).name.equals(type.name())
                                || javaClass.replace('$', '.').equals(type.name()))
                ? ofClass(javaClass)
                : new Key(Kind.STREAM, "", type.name());
    }

    static Key ofProperty(EventType type, String property) {
        String javaClass = type.javaClass();
        return javaClass == null
                ? new Key(Kind.PROPERTY, type.name(), property)
                : new Key(Kind.MEMBER, javaClass, property);
    }

    boolean isJava() {
        return kind == Kind.CLASS || kind == Kind.MEMBER || kind == Kind.SETTING || kind == Kind.EXTENSION;
    }

    Key renamed(String newName) {
        return kind == Kind.EXTENSION ? ofExtension(newName) : new Key(kind, scope, newName);
    }
}
