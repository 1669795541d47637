package dev.weir.epn;

import dev.weir.epl.Analysis;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.plan.ModulePlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One module of a project, analyzed. */
public record RuleFile(Path file, ModuleSyntax syntax, Analysis analysis) {
    /** Empty if the module has an error. */
    public Optional<ModulePlan> plan() {
        return analysis.plan();
    }

    /** The plan, or else as much of it as has no error. */
    ModulePlan knownPart() {
        return plan().orElseGet(() -> new ModulePlan(
                analysis.eventTypes(),
                analysis.statements().stream()
                        .flatMap(statement -> Stream.ofNullable(statement.plan()))
                        .toList()));
    }

    public List<Diagnostic> diagnostics() {
        return analysis.diagnostics();
    }
}
