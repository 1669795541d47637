package dev.weir.ide.assist;

import dev.weir.api.JavaType;
import dev.weir.epl.Epl;
import dev.weir.epn.ProjectTypes;
import dev.weir.ide.Completion;
import dev.weir.ide.Snippet;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Proposals that come from Java classes. Nothing here initialises a class. */
final class JavaMembers {
    private static final List<Class<?>> COMMON =
            List.of(Math.class, String.class, Integer.class, Long.class, Double.class);

    private JavaMembers() {}

    static Optional<Class<?>> classNamed(String simpleName, ProjectTypes project) {
        return Stream.concat(own(project), COMMON.stream())
                .filter(type -> type.getSimpleName().equals(simpleName))
                .findFirst();
    }

    static void classesWithFunctions(ProjectTypes project, Proposals proposals) {
        Stream.concat(own(project), Stream.of(Math.class))
                .filter(type -> !type.isEnum() && callable(type, true).findAny().isPresent())
                .forEach(type -> proposals.name(type.getSimpleName(), Completion.Kind.CLASS, type.getPackageName()));
    }

    /** Records, and classes with a getter. */
    static void eventClasses(ProjectTypes project, Proposals proposals) {
        own(project)
                .filter(type -> type.isRecord()
                        || callable(type, false)
                                .anyMatch(method -> method.getName().matches("(get|is)[A-Z].*")))
                .filter(type -> !type.isEnum())
                .forEach(type -> proposals.name(type.getSimpleName(), Completion.Kind.CLASS, type.getPackageName()));
    }

    static void of(JavaType value, ProjectTypes project, Proposals proposals) {
        project.find(value.className()).ifPresent(type -> {
            if (project.classNames().contains(value.className())) {
                proposals.properties(Epl.eventTypeOf(type.getSimpleName(), type));
            }
            methods(type, false, proposals);
        });
    }

    static void methods(Class<?> type, boolean statics, Proposals proposals) {
        callable(type, statics)
                .sorted(Comparator.comparing(Method::getName)
                        .thenComparingInt(Method::getParameterCount)
                        .thenComparing(Method::toString))
                .forEach(method -> proposals.snippet(
                        method.getName(),
                        Completion.Kind.FUNCTION,
                        Descriptions.signature(method),
                        "",
                        Snippet.escape(method.getName()) + (method.getParameterCount() == 0 ? "()" : "($0)")));
    }

    /** None for a class that refers to a library which the project lacks. */
    private static Stream<Method> callable(Class<?> type, boolean statics) {
        try {
            return Arrays.stream(type.getMethods())
                    .filter(method ->
                            method.getDeclaringClass() != Object.class && method.getReturnType() != void.class)
                    .filter(method -> Modifier.isStatic(method.getModifiers()) == statics);
        } catch (LinkageError incomplete) {
            return Stream.empty();
        }
    }

    private static Stream<Class<?>> own(ProjectTypes project) {
        return project.classNames().stream()
                .<Class<?>>flatMap(name -> project.find(name).stream())
                .filter(type -> Modifier.isPublic(type.getModifiers()));
    }
}
