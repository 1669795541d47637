package dev.weir.ide.design;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes a new POJO, with a method for each shape of event that arrives and a record of that event's columns. */
final class StarterClass {
    /** Names that a nested record must not hide. */
    private static final Set<String> IN_USE = Set.of(
            "Boolean",
            "Byte",
            "Character",
            "Double",
            "Emitter",
            "Float",
            "Integer",
            "Long",
            "Object",
            "Row",
            "Short",
            "String",
            "System");

    private final Set<String> imports = new TreeSet<>();
    private final Set<String> taken = new HashSet<>(IN_USE);
    private final List<String> members = new ArrayList<>();

    private StarterClass() {}

    static String write(String className, List<EventType> arriving, boolean sends) {
        int dot = className.lastIndexOf('.');
        String simpleName = className.substring(dot + 1);
        var starter = new StarterClass();
        starter.taken.add(simpleName);
        if (sends) {
            starter.addEmitter(simpleName);
        }
        starter.addMethods(arriving);
        String imports =
                starter.imports.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining());
        return (dot < 0 ? "" : "package " + className.substring(0, dot) + ";\n\n")
                + (imports.isEmpty() ? "" : imports + "\n")
                + "public class " + simpleName + " {\n"
                + starter.members.stream().map(member -> member.indent(4)).collect(Collectors.joining("\n"))
                + "}\n";
    }

    private void addEmitter(String simpleName) {
        imports.add("dev.weir.api.pojo.Emitter");
        members.add("private final Emitter emitter;");
        members.add("public " + simpleName + "(Emitter emitter) {\n    this.emitter = emitter;\n}");
    }

    /** Hundreds of statements may put out the same columns; one method takes them all. */
    private void addMethods(List<EventType> arriving) {
        Map<Object, List<EventType>> byShape = new LinkedHashMap<>();
        for (EventType type : arriving) {
            Object shape = type.javaClass() == null ? components(type) : type.javaClass();
            byShape.computeIfAbsent(shape, unused -> new ArrayList<>()).add(type);
        }
        byShape.values().forEach(alike -> addMethod(alike.getFirst()));
        if (arriving.isEmpty()) {
            addRowMethod();
        }
    }

    private void addMethod(EventType type) {
        String javaClass = type.javaClass();
        List<Property> components = components(type);
        if (javaClass == null && components.isEmpty()) {
            addRowMethod();
            return;
        }
        String name = JavaNames.type(type.name());
        while (!taken.add(name)) {
            name += "Event";
        }
        if (javaClass == null) {
            members.add(components.stream()
                    .map(column -> javaType(column) + " " + column.name())
                    .collect(Collectors.joining(", ", "public record " + name + "(", ") {}")));
        }
        members.add(method("on" + name, javaClass == null ? name : javaClass.replace('$', '.')));
    }

    private void addRowMethod() {
        imports.add("dev.weir.api.Row");
        members.add(method("onEvent", "Row"));
    }

    private static String method(String name, String parameterType) {
        return "public void " + name + "(" + parameterType + " event) {\n    System.out.println(event);\n}";
    }

    private static List<Property> components(EventType type) {
        return type.properties().stream()
                .filter(column -> JavaNames.canNameAComponent(column.name()))
                .toList();
    }

    /** Boxed, since any column may be null. */
    private static String javaType(Property column) {
        return switch (column.type()) {
            case Scalar scalar -> scalar.boxedClass().getName().replace("java.lang.", "");
            case JavaType java -> java.className().replace('$', '.');
            default -> "Object";
        };
    }
}
