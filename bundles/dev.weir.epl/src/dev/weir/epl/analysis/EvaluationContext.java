package dev.weir.epl.analysis;

import dev.weir.api.Scalar;
import dev.weir.epl.ast.MemberStep;
import dev.weir.plan.Expr;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code current_evaluation_context()}: a row with the properties of Esper's object, which answers to its getters too. */
final class EvaluationContext {
    private static final String TYPE_NAME = "evaluation context";

    private EvaluationContext() {}

    static Expr of(Call call, Scope scope) {
        call.takes(0, 0);
        Declared.Partitions context = scope.state().context();
        Map<String, Expr> columns = new LinkedHashMap<>();
        columns.put("statementName", Terms.text(scope.state().statementName()));
        columns.put("contextPartitionId", context == null ? Expr.Constant.of(-1) : ContextUse.partitionId(context));
        columns.put("runtimeURI", Terms.text("default"));
        columns.put("statementUserObject", Terms.nothing(Scalar.OBJECT));
        return Terms.row(TYPE_NAME, columns);
    }

    /** Null if this is not one of its getters. */
    static @Nullable Expr getter(Expr value, MemberStep step) {
        if (value instanceof Expr.NewRow row
                && row.type().name().equals(TYPE_NAME)
                && step.getArguments().getItems().isEmpty()) {
            for (int column = 0; column < row.type().size(); column++) {
                if (step.getName()
                        .equalsIgnoreCase("get" + row.type().property(column).name())) {
                    return Terms.field(row, column);
                }
            }
        }
        return null;
    }
}
