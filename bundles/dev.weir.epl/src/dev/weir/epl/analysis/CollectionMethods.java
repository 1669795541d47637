package dev.weir.epl.analysis;

import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.Step;
import dev.weir.plan.Expr;
import org.jspecify.annotations.Nullable;

/** Methods on arrays that take lambdas. */
final class CollectionMethods {
    private CollectionMethods() {}

    static boolean isCalledBy(Step step) {
        return false;
    }

    static @Nullable Expr call(Expr value, MemberStep step, Scope scope) {
        return null;
    }
}
