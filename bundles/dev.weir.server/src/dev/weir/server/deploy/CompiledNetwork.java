package dev.weir.server.deploy;

import dev.weir.api.admin.Problem;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.QueryAnalysis;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.ResolvedNode;
import dev.weir.network.Version;
import dev.weir.network.replay.Rules;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;

/** An unpacked project that the analyzer has accepted. */
final class CompiledNetwork {
    private final Path folder;
    private final ClassLoader classes;
    private final NetworkAnalysis analysis;
    private final UnaryOperator<String> fileNames;

    /** @throws RefusedException with the errors, if there are any */
    CompiledNetwork(Path folder, ClassLoader classes) {
        this(folder, classes, Networks.compile(folder, classes), UnaryOperator.identity());
    }

    private CompiledNetwork(
            Path folder, ClassLoader classes, NetworkAnalysis analysis, UnaryOperator<String> fileNames) {
        this.folder = folder;
        this.classes = classes;
        this.analysis = analysis;
        this.fileNames = fileNames;
        if (analysis.plan().isEmpty()) {
            List<Problem> errors = errors();
            String count = errors.size() == 1 ? "an error" : errors.size() + " errors";
            throw new RefusedException(HttpStatus.UNPROCESSABLE_ENTITY_422, "The project has " + count + ".", errors);
        }
    }

    NetworkPlan plan() {
        return analysis.plan().orElseThrow();
    }

    /** The paths of the project's {@code .epl} files. */
    List<String> modules() {
        ProjectSources sources = sources();
        return sources.moduleFiles().stream().map(sources::relative).toList();
    }

    /**
     * This network with another text for a module. It is for a replay, and may have {@link #errors} in its connections.
     *
     * @param file what problems call the text
     */
    CompiledNetwork withModule(String module, String text, String file) {
        NetworkAnalysis changed = Networks.withModule(sources(), analysis, module, text);
        return new CompiledNetwork(folder, classes, changed, name -> name.equals(module) ? file : name);
    }

    private ProjectSources sources() {
        return ProjectSources.onDisk(Project.at(folder), classes);
    }

    Rules rules() {
        return new Rules(plan(), classes, text -> {
            try {
                return Optional.of(compileQuery(text));
            } catch (RefusedException e) {
                return Optional.empty();
            }
        });
    }

    List<Problem> errors() {
        return problems(analysis.diagnostics().stream().filter(Diagnostic::isError));
    }

    List<Problem> warnings(boolean durable) {
        return problems((durable ? analysis.diagnosticsIfDurable() : analysis.diagnostics()).stream()).stream()
                .filter(problem -> problem.severity().equals("warning"))
                .toList();
    }

    /** Compiles a query for the first processor that accepts it. Failing that, reports for the one that got furthest. */
    Version.Query compileQuery(String text) {
        List<Diagnostic> furthest = List.of();
        for (ResolvedNode node : analysis.nodes()) {
            if (node.rules() != null) {
                QueryAnalysis query = node.rules().analysis().analyzeQuery(text);
                if (query.plan().isPresent()) {
                    return new Version.Query(text, node.name(), query.plan().get());
                }
                List<Diagnostic> errors =
                        query.diagnostics().stream().filter(Diagnostic::isError).toList();
                if (furthest.isEmpty() || (blamesTheStore(furthest, text) && !blamesTheStore(errors, text))) {
                    furthest = errors;
                }
            }
        }
        String message = furthest.isEmpty() ? "The application has no rules to query." : "The query has an error.";
        throw new RefusedException(HttpStatus.UNPROCESSABLE_ENTITY_422, message, problems(furthest.stream()));
    }

    private static boolean blamesTheStore(List<Diagnostic> errors, String text) {
        return errors.stream()
                .map(error ->
                        text.substring(0, Math.min(text.length(), error.range().offset())))
                .anyMatch(before -> before.matches("(?is).*\\b(from|update|into)\\s+"));
    }

    private List<Problem> problems(Stream<Diagnostic> diagnostics) {
        return diagnostics
                .map(found -> new Problem(
                        fileNames.apply(found.file()),
                        found.line(),
                        found.column(),
                        found.severity().toString(),
                        found.code(),
                        found.message()))
                .toList();
    }
}
