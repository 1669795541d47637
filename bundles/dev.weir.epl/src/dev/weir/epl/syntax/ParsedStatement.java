package dev.weir.epl.syntax;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.ast.StatementSyntax;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a file.
 *
 * @param range from its first token to its last, without the semicolon
 * @param tree after an error, a guess in which missing names are empty, or null if no guess fits. With no error,
 *     null stands for a statement that has been removed
 */
public record ParsedStatement(
        Range range,
        @Nullable StatementSyntax tree,
        @Nullable Diagnostic error) {}
