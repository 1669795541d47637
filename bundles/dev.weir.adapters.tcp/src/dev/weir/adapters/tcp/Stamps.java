package dev.weir.adapters.tcp;

import dev.weir.api.Scalar;
import dev.weir.api.adapter.AdapterContext;
import java.util.Arrays;

/** The {@code stamp} setting. */
final class Stamps {
    private Stamps() {}

    /** For each emitted type, the column that gets the time of the read, or -1. */
    static int[] columns(AdapterContext context) {
        String property = context.settings().has("stamp") ? context.settings().text("stamp") : "";
        int[] columns = context.emittedTypes().stream()
                .mapToInt(type -> {
                    int column = type.indexOf(property);
                    return column >= 0 && type.property(column).type() == Scalar.LONG ? column : -1;
                })
                .toArray();
        if (!property.isEmpty() && Arrays.stream(columns).allMatch(column -> column < 0)) {
            throw new IllegalArgumentException(
                    "'stamp' must name a long property of the emitted events, and '" + property + "' is none.");
        }
        return columns;
    }
}
