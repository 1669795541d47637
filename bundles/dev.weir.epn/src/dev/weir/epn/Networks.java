package dev.weir.epn;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.epn.syntax.NetworkSyntax.Header;
import dev.weir.epn.syntax.Quoting;
import dev.weir.plan.network.LatencyBudget;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.project.FileTree;
import dev.weir.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The way in: a project or a network's text goes in, and a plan or diagnostics come out. Safe for any thread. */
public final class Networks {
    private Networks() {}

    /** Analyzes a project's folder, or a bare {@code .epl} file, as it is on disk. */
    public static NetworkAnalysis compile(Path projectOrModule) {
        return compile(ProjectSources.onDisk(projectOf(projectOrModule)));
    }

    /** The same, for a project whose Java is already compiled and loaded. */
    public static NetworkAnalysis compile(Path projectOrModule, ClassLoader classes) {
        return compile(ProjectSources.onDisk(projectOf(projectOrModule), classes));
    }

    /** A project without an {@code .epn} file has one processor for each module that no other uses. */
    public static NetworkAnalysis compile(ProjectSources sources) {
        List<Path> files = sources.networkFiles();
        if (!files.isEmpty()) {
            return analyze(sources, files.getFirst());
        }
        Set<String> names = new HashSet<>();
        StringBuilder text = new StringBuilder();
        List<Path> roots = new ArrayList<>(sources.moduleFiles());
        for (Path module : sources.moduleFiles()) {
            if (roots.contains(module)) {
                sources.withUsed(module).stream().skip(1).forEach(roots::remove);
            }
        }
        for (Path module : roots) {
            if (!module.endsWith("project.epl") || sources.moduleFiles().size() == 1) {
                String path = sources.relative(module);
                String name = path.replaceFirst("\\.[^./]*$", "").replaceAll("[/`\\n\\r]", "_");
                String unique = names.add(name) && !name.isEmpty() ? name : name + "_" + text.length();
                text.append("processor %s: %s\n".formatted(Quoting.name(unique), Quoting.string(path)));
            }
        }
        return analyze(sources, sources.project().root().resolve("network.epn"), text.toString());
    }

    /**
     * A sound network with another text for one of its modules, for trying rules out. The text may leave out the schemas
     * that the module declared. Connections that no longer fit are reported, but carry what they can, so there may be a
     * plan in spite of errors.
     *
     * @param module its path, relative to the project
     */
    public static NetworkAnalysis withModule(
            ProjectSources sources, NetworkAnalysis network, String module, String text) {
        Path root = sources.project().root();
        Path file = root.resolve(module);
        // Under a name that sorts last, the old text still shares its schemas but hides no other module.
        ProjectSources changed =
                sources.withUnsaved(Map.of(file, text, root.resolve("~deployed.epl"), sources.text(file)));
        Path networkFile = sources.networkFiles().stream().findFirst().orElse(root.resolve("network.epn"));
        return analyze(changed, networkFile, network.syntax().text(), true);
    }

    public static NetworkAnalysis analyze(ProjectSources sources, Path file) {
        return analyze(sources, file, sources.text(file));
    }

    /** Analyzes a text, which need not be saved, in place of the file's own. */
    public static NetworkAnalysis analyze(ProjectSources sources, Path file, String text) {
        return analyze(sources, file, text, false);
    }

    private static NetworkAnalysis analyze(ProjectSources sources, Path file, String text, boolean forgivesWiring) {
        SourceFile source = new SourceFile(sources.relative(file), text);
        NetworkSyntax syntax = NetworkSyntax.parse(source);
        Problems problems = new Problems(source);
        checkHeaders(syntax, sources, file, problems);
        NodeResolver resolver = new NodeResolver(sources, problems);
        syntax.propertyFiles()
                .forEach(path -> resolver.file(path, sources.project().propertyFiles()));
        Map<String, ResolvedNode> nodes = resolver.resolve(syntax.nodes());
        Graph graph = new Graph(nodes, ConnectionChecks.arrows(syntax.wires(), nodes.keySet(), problems));
        int beforeWiring = problems.all().size();
        new ConnectionChecks(graph, problems)
                .check(syntax.wires(), syntax.errors().isEmpty());
        List<Diagnostic> forgiven = forgivesWiring
                ? problems.all().subList(beforeWiring, problems.all().size())
                : List.of();
        LookupChecks.check(graph, problems);
        List<LatencyBudget> budgets = Budgets.read(syntax.budgets(), graph, problems);

        List<Diagnostic> ifDurable = QueueChecks.ifDurable(graph, source);

        Set<Diagnostic> diagnostics = new LinkedHashSet<>();
        Stream.of(syntax.errors(), problems.all(), isDurable(syntax) ? ifDurable : List.<Diagnostic>of())
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(diagnostic -> diagnostic.range().offset()))
                .forEach(diagnostics::add);
        nodes.values().stream()
                .flatMap(node -> Stream.ofNullable(node.rules()))
                .forEach(rules -> diagnostics.addAll(rules.diagnostics()));
        boolean clean = diagnostics.stream().filter(Diagnostic::isError).allMatch(forgiven::contains);
        NetworkPlan plan = clean ? new NetworkPlanner(sources, graph).plan(syntax, budgets) : null;
        return new NetworkAnalysis(syntax, graph, List.copyOf(diagnostics), ifDurable, plan);
    }

    private static boolean isDurable(NetworkSyntax syntax) {
        return Optional.ofNullable(syntax.header())
                .map(Header::settings)
                .flatMap(settings -> settings.get("durable"))
                .filter(setting -> Boolean.parseBoolean(setting.value().text()))
                .isPresent();
    }

    private static void checkHeaders(NetworkSyntax syntax, ProjectSources sources, Path file, Problems problems) {
        Header header = syntax.header();
        if (header != null) {
            new SettingChecks(problems).checkBuiltIn(header.name(), header.settings(), BuiltInSettings.NETWORK);
        }
        syntax.headers().stream()
                .skip(1)
                .forEach(extra -> problems.report(
                        NetworkCode.SEVERAL_NETWORKS,
                        extra.name().range(),
                        "A file holds one network. Remove this line."));
        sources.networkFiles().stream()
                .filter(other -> !other.equals(file))
                .findFirst()
                .ifPresent(other -> problems.report(
                        NetworkCode.SEVERAL_NETWORKS,
                        header == null ? new Range(0, 0) : header.name().range(),
                        "A project has one network, and this one also has %s. Merge them, or move one to a folder of its own."
                                .formatted(sources.relative(other))));
    }

    private static Project projectOf(Path path) {
        return Files.isDirectory(path)
                ? Project.at(path)
                : FileTree.hasSuffix(path, ".epn") ? Project.containing(path) : Project.ofLooseFile(path);
    }
}
