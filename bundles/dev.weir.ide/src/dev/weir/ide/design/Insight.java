package dev.weir.ide.design;

import dev.weir.api.EventType;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.ResolvedNode;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.plan.network.Flow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the designer needs to know of one text of a network and of its project. It is worked out in the background,
 * so that the UI thread never waits for the disk or a compiler.
 *
 * @param stencils what can be added, in the palette's order
 * @param eventTypes the names of the project's event types
 * @param modules the project's {@code .epl} files, relative to its root
 * @param sourceFiles by node, the file of its rules or its class, where that exists
 * @param starters by node, the file to create where it does not
 */
public record Insight(
        NetworkAnalysis analysis,
        Diagram diagram,
        List<Stencil> stencils,
        List<String> eventTypes,
        List<String> modules,
        List<String> pojoClasses,
        Map<String, Path> sourceFiles,
        Map<String, Starter> starters) {

    public static Insight of(ProjectSources sources, Path file, String text) {
        NetworkAnalysis analysis = Networks.analyze(sources, file, text);
        var sourceFiles = new HashMap<String, Path>();
        var starters = new HashMap<String, Starter>();
        for (ResolvedNode node : analysis.nodes()) {
            sourceFile(node, sources).ifPresent(source -> {
                if (Files.isRegularFile(source)) {
                    sourceFiles.put(node.name(), source);
                } else if (node.pojo() == null) {
                    starters.put(node.name(), Starter.of(node, source, analysis, sources));
                }
            });
        }
        return new Insight(
                analysis,
                Diagrams.analyzed(analysis, sources.project().root(), file),
                Stencils.of(sources, analysis),
                sources.eventTypes().stream()
                        .map(EventType::name)
                        .filter(name -> !name.isEmpty())
                        .toList(),
                sources.moduleFiles().stream().map(sources::relative).toList(),
                sources.types().pojoClassNames(),
                sourceFiles,
                starters);
    }

    public List<Flow> flows(LinkId id) {
        return analysis.links().stream()
                .filter(link -> link.source().equals(id.from()) && link.target().equals(id.to()))
                .flatMap(link -> link.flows().stream())
                .toList();
    }

    /** Where a node's rules or class should be. */
    private static Optional<Path> sourceFile(ResolvedNode node, ProjectSources sources) {
        Optional<String> target = Optional.ofNullable(node.syntax().target()).map(Name::text);
        return switch (node.kind()) {
            case PROCESSOR -> target.filter(path -> path.endsWith(".epl")).flatMap(sources::resolve);
            case POJO ->
                target.map(name -> name.replaceFirst("(\\b\\p{Lu}[^.$]*)[.$]\\p{Lu}.*", "$1"))
                        .flatMap(outermost -> sources.resolve("src/" + outermost.replace('.', '/') + ".java"));
            case ADAPTER, CHANNEL -> Optional.empty();
        };
    }
}
