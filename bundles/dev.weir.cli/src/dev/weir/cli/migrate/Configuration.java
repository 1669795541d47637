package dev.weir.cli.migrate;

import dev.weir.epn.syntax.Quoting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What Weir makes of Esper's XML configuration, in the layout of version 8 and later or in the older one. */
final class Configuration {
    private final Set<String> imports = new LinkedHashSet<>();
    private final List<String> declarations = new ArrayList<>();
    private final Map<String, String> functions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> databases = new LinkedHashMap<>();
    private final List<Task> tasks = new ArrayList<>();
    private Optional<String> streamSelector = Optional.empty();
    private boolean prioritized;

    /** Esper's defaults. */
    Configuration() {}

    Configuration(XmlElement root) {
        read(root);
    }

    private void read(XmlElement element) {
        switch (element.name()) {
            case "event-type" -> ConfiguredTypes.eventType(element, tasks).ifPresent(declarations::add);
            case "variant-stream" -> declarations.add(ConfiguredTypes.variant(element));
            case "variable" -> addVariable(element);
            case "auto-import" -> addImport(element.required("import-name"));
            case "event-type-auto-name" -> addImport(element.required("package-name") + ".*");
            case "plugin-singlerow-function" ->
                functions.put(
                        element.required("name"),
                        EplText.qualified(element.required("function-class")) + "."
                                + EplText.name(element.required("function-method")));
            case "database-reference" -> addDatabase(element);
            case "stream-selector" ->
                streamSelector = element.attribute("value")
                        .map(value -> value.toLowerCase(Locale.ROOT))
                        .filter(value -> value.matches("i?rstream"));
            default -> {
                prioritized |=
                        element.attribute("prioritized").map(Boolean::valueOf).orElse(false);
                Settings.review(element, tasks).forEach(this::read);
            }
        }
    }

    private void addImport(String name) {
        if (!name.startsWith("com.espertech.")) {
            imports.add(
                    name.endsWith(".*")
                            ? EplText.qualified(name.substring(0, name.length() - 2)) + ".*"
                            : EplText.qualified(name));
        }
    }

    private void addVariable(XmlElement variable) {
        String type = EplText.type(variable.required("type"));
        boolean constant = variable.attribute("constant").map(Boolean::valueOf).orElse(false);
        String value = variable.attributes().get("initialization-value");
        declarations.add("create " + (constant ? "constant " : "") + "variable " + type + " "
                + EplText.name(variable.required("name"))
                + (value == null ? "" : " = " + EplText.value(value, type)));
    }

    /** No password is copied, since a project is meant to be committed. */
    private void addDatabase(XmlElement reference) {
        String name = reference.required("name");
        String prefix = name.toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
        XmlElement connection = reference.children("drivermanager-connection").stream()
                .findFirst()
                .orElse(reference);
        Optional<String> url = connection.attribute("url").filter(text -> !text.matches("(?is).*(@|password|pwd).*"));
        List<String> settings = new ArrayList<>();
        List<String> variables = new ArrayList<>();
        if (url.isEmpty()) {
            variables.add(prefix + "_URL");
        }
        settings.add("url = " + Quoting.string(url.orElse("${" + prefix + "_URL}")));
        argument(connection, "user").ifPresent(user -> settings.add("user = " + Quoting.string(user)));
        if (argument(connection, "password").isPresent()) {
            variables.add(prefix + "_PASSWORD");
            settings.add("password = " + Quoting.string("${" + prefix + "_PASSWORD}"));
        }
        databases.put(name, "jdbc(" + String.join(", ", settings) + ")");
        if (!variables.isEmpty()) {
            tasks.add(reference.task("Set " + String.join(" and ", variables)
                    + " in the server's environment, for the database '" + name + "'."));
        }
        reference.children().stream()
                .filter(child -> child.name().endsWith("-cache"))
                .forEach(cache -> tasks.add(cache.task(
                        "The cache of '" + name + "' is not carried over. Choose one among its adapter's settings.")));
    }

    private static Optional<String> argument(XmlElement connection, String name) {
        return connection
                .attribute(name)
                .or(() -> connection.children("connection-arg").stream()
                        .filter(argument -> argument.attribute("name").equals(Optional.of(name)))
                        .flatMap(argument -> argument.attribute("value").stream())
                        .findFirst());
    }

    /** The imports, event types and variables, as EPL. */
    String toEpl() {
        StringBuilder text = new StringBuilder();
        imports.forEach(name -> text.append("import ").append(name).append(";\n"));
        text.append(imports.isEmpty() || declarations.isEmpty() ? "" : "\n");
        declarations.forEach(declaration -> text.append(declaration).append(";\n"));
        return text.toString();
    }

    /** The static method that a function's name stands for. */
    Optional<String> function(String name) {
        return Optional.ofNullable(functions.get(name));
    }

    /** The adapter for each database, by name. */
    Map<String, String> databases() {
        return databases;
    }

    /** What a {@code select} puts out if it does not say; empty for the insert stream. */
    Optional<String> streamSelector() {
        return streamSelector;
    }

    /** Whether Esper heeded {@code @Priority} and {@code @Drop}. */
    boolean isPrioritized() {
        return prioritized;
    }

    List<Task> tasks() {
        return tasks;
    }
}
