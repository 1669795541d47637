package dev.weir.server.deploy;

import dev.weir.api.admin.Problem;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.QueryAnalysis;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.epn.ResolvedNode;
import dev.weir.network.Version;
import dev.weir.plan.network.NetworkPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;

/** An unpacked project that the analyzer has accepted. */
final class CompiledNetwork {

    private final NetworkAnalysis analysis;

    /** @throws RefusedException with the errors, if there are any */
    CompiledNetwork(Path folder, ClassLoader classes) {

        analysis = Networks.compile(folder, classes);
        if (analysis.plan().isEmpty()) {
            List<Problem> errors = problems(analysis.diagnostics().stream().filter(Diagnostic::isError));
            String count = errors.size() == 1 ? "an error" : errors.size() + " errors";
            throw new RefusedException(HttpStatus.UNPROCESSABLE_ENTITY_422, "The project has " + count + ".", errors);
        }
    }

    NetworkPlan plan() {
        return analysis.plan().orElseThrow();
    }

    List<Problem> warnings() {
        return problems(analysis.diagnostics().stream()).stream()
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
                        found.file(),
                        found.line(),
                        found.column(),
                        found.severity().toString(),
                        found.code(),
                        found.message()))
                .toList();
    }
}
