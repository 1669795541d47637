package dev.weir.ide.check;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.advice.Advice;
import dev.weir.epl.advice.Advisor;
import dev.weir.epl.advice.Suppressions;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.epn.Link;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.Declarations;
import dev.weir.epn.syntax.EpnToken;
import dev.weir.ide.Highlight;
import dev.weir.ide.Language;
import dev.weir.ide.LanguageService;
import dev.weir.project.Project;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** One state of a project, and what has been worked out about it so far. Safe for any thread. */
public final class Snapshot {
    private final ProjectSources sources;
    private final Map<Path, String> unsaved;
    private final Map<Path, NetworkAnalysis> networks = new ConcurrentHashMap<>();
    private final Map<Path, List<Advice>> advice = new ConcurrentHashMap<>();

    private Snapshot(ProjectSources sources, Map<Path, String> unsaved) {
        this.sources = sources;
        this.unsaved = Map.copyOf(unsaved);
    }

    /** The project as it is on disk. */
    public static Snapshot of(Project project) {
        return new Snapshot(ProjectSources.onDisk(project), Map.of());
    }

    /** The project with exactly these texts in place of those on disk. */
    public Snapshot withUnsaved(Map<Path, String> texts) {
        return texts.equals(unsaved) ? this : new Snapshot(sources.withUnsaved(texts), texts);
    }

    /** This state with further changes. */
    public Snapshot withChanged(Map<Path, String> texts) {
        Map<Path, String> all = new HashMap<>(unsaved);
        all.putAll(texts);
        return withUnsaved(all);
    }

    public ProjectSources sources() {
        return sources;
    }

    /** The project's modules and networks, and any others that are being edited. */
    public List<Path> files() {
        Stream<Path> edited = unsaved.keySet().stream().filter(file -> !isJava(file));
        return Stream.of(sources.moduleFiles().stream(), sources.networkFiles().stream(), edited)
                .flatMap(files -> files)
                .distinct()
                .sorted()
                .toList();
    }

    public static boolean isJava(Path file) {
        return file.toString().endsWith(".java");
    }

    public NetworkAnalysis network(Path file) {
        return networks.computeIfAbsent(file, key -> Networks.analyze(sources, file));
    }

    /** Errors and advice, in order of position, without what a comment silences. */
    public List<Diagnostic> diagnostics(Path file) {
        String name = sources.relative(file);
        Set<Diagnostic> found = new LinkedHashSet<>();
        if (Language.of(file) == Language.EPN) {
            found.addAll(network(file).diagnostics());
        } else {
            found.addAll(sources.rules(file).diagnostics());
            // A processor's parameters can bring out errors that the module does not have on its own.
            sources.networkFiles()
                    .forEach(network -> found.addAll(network(network).diagnostics()));
            advice(file).forEach(each -> found.add(each.diagnostic()));
        }
        if (Suppressions.mayBeIn(sources.text(file))) {
            found.removeIf(new Suppressions(sources.source(file), comments(file), statements(file))::silences);
        }
        return found.stream()
                .filter(diagnostic -> diagnostic.file().equals(name))
                .sorted(Comparator.comparingInt(diagnostic -> diagnostic.range().offset()))
                .toList();
    }

    public List<Advice> advice(Path module) {
        return advice.computeIfAbsent(
                module,
                key -> Advisor.advise(
                        sources.source(module), sources.rules(module).analysis(), wired(module)));
    }

    /** The ranges of a file's statements or declarations, in order. */
    public List<Range> statements(Path file) {
        if (Language.of(file) == Language.EPL) {
            return sources.syntax(file).statements().stream()
                    .map(ParsedStatement::range)
                    .toList();
        }
        return Declarations.split(EpnToken.scan(sources.text(file))).stream()
                .map(tokens -> Range.between(
                        tokens.getFirst().range().offset(),
                        tokens.getLast().range().end()))
                .toList();
    }

    public List<Range> comments(Path file) {
        return LanguageService.tokens(Language.of(file), sources.text(file)).stream()
                .filter(token -> token.style() == Highlight.Style.COMMENT)
                .map(Highlight::range)
                .toList();
    }

    /** The names of the module's statements whose output some connection carries, or another module may read. */
    private Set<String> wired(Path module) {
        Set<String> names = new HashSet<>();
        for (Path user : sources.moduleFiles()) {
            if (!user.equals(module) && sources.withUsed(user).contains(module)) {
                sources.rules(module).analysis().statements().forEach(statement -> names.add(statement.name()));
            }
        }
        for (Path file : sources.networkFiles()) {
            NetworkAnalysis network = network(file);
            for (Link link : network.links()) {
                if (network.node(link.source())
                        .map(ResolvedNode::rules)
                        .filter(rules -> rules.file().equals(module))
                        .isPresent()) {
                    link.flows().forEach(flow -> names.add(String.valueOf(flow.statement())));
                }
            }
        }
        return names;
    }
}
