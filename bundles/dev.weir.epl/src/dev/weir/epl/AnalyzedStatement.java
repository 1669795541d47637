package dev.weir.epl;

import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.plan.Statement;
import org.jspecify.annotations.Nullable;

/**
 * @param name its {@code @name}, or else the name of the named window, table or variable that it creates, or else
 *     "statement-N"
 * @param tree see {@link ParsedStatement#tree}
 * @param plan null after an error, and for {@code module}, {@code uses} and {@code import}
 */
public record AnalyzedStatement(
        String file,
        Range range,
        String name,
        @Nullable StatementSyntax tree,
        @Nullable Statement plan) {}
