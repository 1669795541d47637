package dev.weir.epn;

import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Setting;
import dev.weir.epn.syntax.Value;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a processor's {@code with (…)} as values for its module's {@code ?} parameters. */
final class Parameters {
    private Parameters() {}

    /** By name, or by position from 1. Values are strings, numbers, booleans and lists of them. */
    static Map<String, Object> of(Node processor, SettingChecks checks) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Setting setting : checks.distinct(processor.parameters())) {
            checks.refusePlaceholder(setting.key().text(), setting.value());
            values.put(setting.key().text(), toJava(setting.value()));
        }
        return values;
    }

    static Object toJava(Value value) {
        return switch (value.kind()) {
            case STRING, QUANTITY -> value.text();
            case NUMBER -> number(value.text());
            case LIST -> value.elements().stream().map(Parameters::toJava).toList();
            case WORD ->
                switch (value.text()) {
                    case "true", "false" -> Boolean.valueOf(value.text());

                    default -> value.text();
                };
        };
    }

    private static Number number(String digits) {
        if (!digits.matches("-?\\d+")) {
            return Double.valueOf(digits);
        }
        BigInteger whole = new BigInteger(digits);
        if (whole.bitLength() < Integer.SIZE) {
            return whole.intValue();
        }
        return whole.bitLength() < Long.SIZE ? Long.valueOf(whole.longValue()) : whole;
    }
}
