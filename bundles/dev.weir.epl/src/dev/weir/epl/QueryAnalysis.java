package dev.weir.epl;

import dev.weir.plan.Statement;
import java.util.List;
import java.util.Optional;

/** @param plan empty if there is an error */
public record QueryAnalysis(Optional<Statement> plan, List<Diagnostic> diagnostics) {}
