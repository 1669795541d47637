package dev.weir.epl.types;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the classes that a module names, and knows which of their members it may use. It initialises none. */
public final class JavaClasses {
    private static final List<String> AUTOMATIC =
            List.of("java.lang", "java.math", "java.util", "java.text", "java.time");

    private final @Nullable ClassLoader loader;
    private final Set<String> projectClasses;
    private final List<String> importedClasses = new ArrayList<>();
    private final List<String> importedPackages = new ArrayList<>();
    private final Map<String, Optional<Class<?>>> loaded = new HashMap<>();
    private @Nullable List<ExtensionClass> extensions;

    public JavaClasses(@Nullable ClassLoader loader, Set<String> projectClasses) {
        this.loader = loader;
        this.projectClasses = projectClasses;
    }

    public void addImport(String name, boolean wildcard) {
        (wildcard ? importedPackages : importedClasses).add(name);
    }

    /** By its qualified name, or by its simple one if it is imported or the project's only class of that name. */
    public @Nullable Class<?> find(String name) {
        int dot = name.indexOf('.');
        String first = dot < 0 ? name : name.substring(0, dot);
        String rest = name.substring(first.length());
        List<String> candidates = new ArrayList<>();
        importedClasses.stream()
                .filter(imported -> hasSimpleName(imported, first))
                .forEach(imported -> candidates.add(imported + rest));
        candidates.add(name);
        importedPackages.forEach(imported -> candidates.add(imported + "." + name));
        List<String> own = projectClasses.stream()
                .filter(candidate -> hasSimpleName(candidate, first))
                .toList();
        if (own.size() == 1) {
            candidates.add(own.getFirst() + rest);
        }
        AUTOMATIC.forEach(automatic -> candidates.add(automatic + "." + name));
        for (String candidate : candidates) {
            // "a.B.C" may be the nested class "a.B$C".
            for (int nesting = 0; nesting < 3; nesting++) {
                Class<?> found = load(candidate);
                int last = candidate.lastIndexOf('.');
                if (found != null) {
                    return found;
                }
                candidate = last < 0 ? candidate : candidate.substring(0, last) + "$" + candidate.substring(last + 1);
            }
        }
        return null;
    }

    private static boolean hasSimpleName(String qualified, String simple) {
        return qualified.equals(simple) || qualified.endsWith("." + simple) || qualified.endsWith("$" + simple);
    }

    /** By its binary name. A class that is not public, or whose members need a missing class, counts as absent. */
    public @Nullable Class<?> load(String binaryName) {
        return loaded.computeIfAbsent(binaryName, this::read).orElse(null);
    }

    private Optional<Class<?>> read(String binaryName) {
        try {
            Class<?> found =
                    Class.forName(binaryName, false, loader != null ? loader : ClassLoader.getPlatformClassLoader());
            found.getMethods();
            found.getFields();
            found.getConstructors();
            return Modifier.isPublic(found.getModifiers()) && !found.isArray() ? Optional.of(found) : Optional.empty();
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }

    /** The class that Java code sees for a value of this type. */
    public Class<?> classOf(Type type) {
        Class<?> found = switch (type) {
            case Scalar scalar -> scalar.boxedClass();
            case ArrayType array -> List.class;
            case JavaType java -> load(java.className());
            case EventType event -> event.javaClass() == null ? Map.class : load(event.javaClass());
        };
        return found != null ? found : Object.class;
    }

    /** The aggregate functions and windows among the project's classes and those imported by name. */
    public List<ExtensionClass> extensions() {
        if (extensions == null) {
            extensions = Stream.concat(
                            projectClasses.stream().map(this::load),
                            importedClasses.stream().map(this::find))
                    .filter(Objects::nonNull)
                    .distinct()
                    .flatMap(type -> ExtensionClass.of(type).stream())
                    .toList();
        }
        return extensions;
    }

    public boolean mayUse(Member member) {
        return isOwn(member.getDeclaringClass()) || TrustedJava.allows(member);
    }

    /** Whether the class comes from the project or its libraries. */
    public boolean isOwn(Class<?> type) {
        if (projectClasses.contains(type.getName())) {
            return true;
        }
        boolean jdk = type.getClassLoader() == null
                || type.getModule().getLayer() == ModuleLayer.boot()
                        && type.getModule().getName().matches("(java|jdk)\\..*");
        return !jdk
                && !type.getName().startsWith("dev.weir.")
                && (projectClasses.isEmpty() || type.getClassLoader() == loader);
    }

    public List<String> projectSimpleNames() {
        return projectClasses.stream()
                .map(name -> name.replaceFirst(".*[.$]", ""))
                .toList();
    }
}
