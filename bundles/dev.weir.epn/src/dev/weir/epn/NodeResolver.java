package dev.weir.epn;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.adapter.AdapterCatalog;
import dev.weir.api.adapter.AdapterDescriptor;
import dev.weir.api.pojo.PojoClass;
import dev.weir.epl.Parameter;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Setting;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import dev.weir.epn.syntax.NodeKind;
import dev.weir.epn.syntax.Quoting;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.partition.Copies;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what each declaration refers to, and checks it on its own, apart from its connections. */
final class NodeResolver {
    private final ProjectSources sources;
    private final Problems problems;
    private final SettingChecks settings;
    private final List<RuleFile> modules = new ArrayList<>();

    NodeResolver(ProjectSources sources, Problems problems) {
        this.sources = sources;
        this.problems = problems;
        this.settings = new SettingChecks(problems);
    }

    /** By name, in the order of declaration. */
    Map<String, ResolvedNode> resolve(List<Node> declared) {
        Map<String, Node> distinct = new LinkedHashMap<>();
        for (Node node : declared) {
            Node first = distinct.putIfAbsent(node.name().text(), node);
            if (first != null) {
                problems.report(
                        NetworkCode.DUPLICATE_NODE,
                        node.name().range(),
                        "There is already a node named '%s'. Rename one of them."
                                .formatted(node.name().text()));
            }
        }
        // Processors come first, because the other nodes emit types that their modules declare.
        Map<String, ResolvedNode> processors = new HashMap<>();
        distinct.values().stream()
                .filter(node -> node.kind() == NodeKind.PROCESSOR)
                .forEach(node -> processors.put(node.name().text(), resolve(node)));
        Map<String, ResolvedNode> resolved = new LinkedHashMap<>();
        distinct.forEach((name, node) ->
                resolved.put(name, processors.containsKey(name) ? processors.get(name) : resolve(node)));
        return resolved;
    }

    /**
     * A file that the network names, if it is in the project.
     *
     * @param candidates the project's files of that kind, which are the ones that a deployment takes along
     */
    Optional<Path> file(Name path, List<Path> candidates) {
        Optional<Path> file = sources.resolve(path.text());
        if (file.isEmpty()) {
            problems.report(
                    NetworkCode.MISSING_FILE,
                    path.range(),
                    "'%s' is not a path inside the project, so it would not be deployed. Move the file in."
                            .formatted(path.text()));
        } else if (!sources.exists(file.get())) {
            Optional<String> nearest = Problems.nearest(
                    path.text(), candidates.stream().map(sources::relative).toList());
            problems.report(
                    NetworkCode.MISSING_FILE,
                    path.range(),
                    "The project has no file '%s'. %s"
                            .formatted(
                                    path.text(),
                                    nearest.map("Did you mean '%s'?"::formatted).orElse("Create it.")),
                    nearest.map(Quoting::string));
        } else if (!candidates.contains(file.get()) && !sources.project().isLoose()) {
            problems.report(
                    NetworkCode.FILE_NOT_DEPLOYED,
                    path.range(),
                    ("'%s' would not be deployed. Give a module the ending .epl and a properties file .properties,"
                                    + " outside tests, bin, target, hidden folders and other projects.")
                            .formatted(path.text()));
        }
        return file.filter(sources::exists);
    }

    private ResolvedNode resolve(Node node) {
        Name target = node.target();
        if (node.kind() == NodeKind.CHANNEL) {
            return channel(node, target);
        }
        if (target == null) {
            return new ResolvedNode(node, List.of(), List.of(), null, null, null);
        }
        return switch (node.kind()) {
            case ADAPTER -> adapter(node, target);
            case POJO -> pojo(node, target);
            default -> processor(node, target);
        };
    }

    private ResolvedNode channel(Node node, @Nullable Name imported) {
        settings.checkBuiltIn(node.name(), node.settings(), BuiltInSettings.CHANNEL);
        List.of("threads", "partitionBy", "whenFull").forEach(key -> settings.requireWith(node, key, "capacity"));
        List.of("keepFor", "keepAtMost").forEach(key -> settings.requireWith(node, key, "stream"));
        if (imported != null && !imported.text().matches(".+\\.[^.]+")) {
            problems.report(
                    NetworkCode.INVALID_IMPORT,
                    imported.range(),
                    "Name the application and its channel, as in orders.%s.".formatted(imported.text()));
        }
        return new ResolvedNode(node, BuiltInSettings.CHANNEL, emitted(node), null, null, null);
    }

    private ResolvedNode processor(Node node, Name path) {
        settings.checkBuiltIn(node.name(), node.settings(), BuiltInSettings.PROCESSOR);
        settings.requireWith(node, "partitionBy", "partitions");
        List.of("maxDelay", "idleAfter", "maxHeld").forEach(key -> settings.requireWith(node, key, "timeField"));
        if (isPartitioned(node)) {
            settings.requireWith(node, "partitions", "partitionBy");
        }
        Map<String, Object> parameters = Parameters.of(node, settings);
        Optional<RuleFile> rules = file(path, sources.moduleFiles()).map(file -> sources.rules(file, parameters));
        rules.ifPresent(modules::add);
        rules.flatMap(RuleFile::plan).ifPresent(module -> checkPartitions(node, module));
        rules.ifPresent(module -> checkParameters(node, module.analysis().parameters()));
        return new ResolvedNode(node, BuiltInSettings.PROCESSOR, List.of(), null, null, rules.orElse(null));
    }

    private static boolean isPartitioned(Node processor) {
        return processor
                .setting("partitions")
                .filter(count -> !count.value().text().equals("1"))
                .isPresent();
    }

    private void checkPartitions(Node processor, ModulePlan module) {
        Setting key = processor.setting("partitionBy").orElse(null);
        if (key == null || !isPartitioned(processor)) {
            return;
        }
        Copies.doubt(module, key.value().text())
                .ifPresent(doubt -> problems.report(
                        NetworkCode.UNSAFE_PARTITIONS,
                        key.range(),
                        "Partitions may change the results of '%s' (%s): %s. Move that statement to a processor without partitions."
                                .formatted(
                                        doubt.statement().name(),
                                        doubt.statement().location(),
                                        doubt.reason())));
    }

    private void checkParameters(Node processor, List<Parameter> declared) {
        List<String> names = declared.stream().map(Parameter::name).distinct().toList();
        Settings given = processor.parameters();
        for (Setting setting : given == null ? List.<Setting>of() : given.entries()) {
            if (!names.contains(setting.key().text())) {
                String message = "%s has no parameter '%s'."
                        .formatted(
                                requireNonNull(processor.target()).text(),
                                setting.key().text());
                problems.unknown(NetworkCode.UNKNOWN_SETTING, setting.key(), message, names, "It takes none.");
            }
        }
    }

    private ResolvedNode adapter(Node node, Name kind) {
        AdapterCatalog catalog;
        try {
            catalog = sources.types().adapters();
        } catch (IllegalArgumentException malformed) {
            problems.report(NetworkCode.UNKNOWN_ADAPTER, kind.range(), String.valueOf(malformed.getMessage()));
            return new ResolvedNode(node, List.of(), emitted(node), null, null, null);
        }
        AdapterDescriptor adapter = catalog.find(kind.text()).orElse(null);
        if (adapter == null) {
            problems.unknown(
                    NetworkCode.UNKNOWN_ADAPTER,
                    kind,
                    "No adapter of the kind '%s' is installed.".formatted(kind.text()),
                    catalog.all().stream().map(AdapterDescriptor::name).toList(),
                    "Add its jar to lib/.");
            return new ResolvedNode(node, List.of(), emitted(node), null, null, null);
        }
        settings.checkDeclared(node.name(), node.settings(), adapter.settings());
        return new ResolvedNode(node, adapter.settings(), emitted(node), adapter, null, null);
    }

    private ResolvedNode pojo(Node node, Name className) {
        PojoClass pojo = null;
        try {
            pojo = sources.types().find(className.text()).map(PojoClass::of).orElse(null);
            if (pojo == null) {
                unknownClass(className);
            }
        } catch (IllegalArgumentException | LinkageError unusable) {
            String why = unusable instanceof LinkageError
                    ? "%s needs a class that the project lacks: %s. Add its jar to lib/."
                            .formatted(className.text(), unusable.getMessage())
                    : String.valueOf(unusable.getMessage());
            problems.report(NetworkCode.INVALID_POJO, className.range(), why);
        }
        if (pojo != null) {
            settings.checkDeclared(node.name(), node.settings(), pojo.settings());
        }
        return new ResolvedNode(node, pojo == null ? List.of() : pojo.settings(), emitted(node), null, pojo, null);
    }

    private void unknownClass(Name className) {
        List<String> known = sources.types().pojoClassNames();
        Optional<String> nearest = known.stream()
                .filter(name -> name.endsWith("." + className.text()))
                .findFirst()
                .or(() -> Problems.nearest(className.text(), known));
        problems.report(
                NetworkCode.UNKNOWN_POJO,
                className.range(),
                "The project has no class %s. %s"
                        .formatted(
                                className.text(),
                                nearest.map("Did you mean '%s'?"::formatted).orElse("Create it under src/.")),
                nearest);
    }

    private List<EventType> emitted(Node node) {
        List<EventType> types = new ArrayList<>();
        for (Name name : node.emits()) {
            Optional<EventType> type = sources.eventType(name.text(), modules);
            type.ifPresent(types::add);
            if (type.isEmpty()) {
                problems.unknown(
                        NetworkCode.UNKNOWN_EMITTED_TYPE,
                        name,
                        "No event type is named '%s'.".formatted(name.text()),
                        sources.eventTypes().stream().map(EventType::name).toList(),
                        "Declare it with create schema in an .epl file.");
            }
        }
        return types.stream().distinct().toList();
    }
}
