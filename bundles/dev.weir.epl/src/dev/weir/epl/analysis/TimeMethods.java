package dev.weir.epl.analysis;

import dev.weir.api.Type;
import dev.weir.epl.ast.MemberStep;
import dev.weir.plan.Expr;
import org.jspecify.annotations.Nullable;

/** Methods on times. */
final class TimeMethods {
    private TimeMethods() {}

    static boolean isDate(Type type, Scope scope) {
        return false;
    }

    static Expr millis(Expr value) {
        return value;
    }

    static @Nullable Expr call(Expr value, MemberStep step, Scope scope) {
        return null;
    }
}
