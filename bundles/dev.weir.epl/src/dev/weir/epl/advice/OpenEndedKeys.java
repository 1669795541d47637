package dev.weir.epl.advice;

import dev.weir.api.Scalar;
import dev.weir.epl.ast.Argument;
import dev.weir.epl.ast.Arguments;
import dev.weir.epl.ast.Expression;
import dev.weir.plan.Builtin;
import dev.weir.plan.Expr;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Guesses whether a key takes new values for ever. Nothing in a schema says so, which leaves types and names: a
 * measurement, a time or an order's id is open-ended, while a symbol or a sensor's id comes from a fixed set.
 */
final class OpenEndedKeys {
    private static final Set<String> OPEN =
            words("id uuid guid ts time timestamp seq sequence ip url email token session");
    private static final Set<String> FIXED =
            words("sensor device machine host server node site station store region zone room"
                    + " line type category instrument product");

    private OpenEndedKeys() {}

    static Optional<Expression> among(List<Expression> keys, Subject subject) {
        return keys.stream()
                .filter(key ->
                        subject.meaning(key).filter(OpenEndedKeys::isOpenEnded).isPresent())
                .findFirst();
    }

    static List<Expression> of(@Nullable Arguments arguments) {
        return arguments == null
                ? List.of()
                : arguments.getItems().stream().map(Argument::getValue).toList();
    }

    private static boolean isOpenEnded(Expr key) {
        if (!(key instanceof Expr.Field field)) {
            return key instanceof Expr.Call call && call.function() == Builtin.CURRENT_TIMESTAMP;
        }
        String name = field.property().name();
        List<String> words = List.of(name.replaceAll("(?<=[a-z\\d])(?=[A-Z])", "_")
                .toLowerCase(Locale.ROOT)
                .split("_", -1));
        return field.type() instanceof Scalar scalar && scalar.isFloating()
                || OPEN.contains(words.getLast()) && Collections.disjoint(words, FIXED);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }
}
