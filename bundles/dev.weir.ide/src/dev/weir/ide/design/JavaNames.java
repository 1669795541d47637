package dev.weir.ide.design;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Turns the names of files, statements and columns into names that Java accepts. */
final class JavaNames {
    private static final Set<String> NO_RECORD_COMPONENTS =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private JavaNames() {}

    /** {@code BigMove} for {@code big_move}. */
    static String type(String name) {
        String joined = Arrays.stream(name.split("[^\\p{L}\\p{Nd}]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        return SourceVersion.isIdentifier(joined) ? joined : "Event" + joined;
    }

    /** {@code bigMove} for {@code big_move}. */
    static String variable(String name) {
        String type = type(name);
        return Character.toLowerCase(type.charAt(0)) + type.substring(1);
    }

    static String packageOf(String project) {
        String name = type(project).toLowerCase(Locale.ROOT);
        return SourceVersion.isName(name) && !name.equals("java") ? name : "app";
    }

    static boolean canNameAComponent(String column) {
        return SourceVersion.isIdentifier(column)
                && !SourceVersion.isKeyword(column)
                && !NO_RECORD_COMPONENTS.contains(column);
    }
}
