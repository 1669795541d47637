package dev.weir.embed.scenario;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** When a written value counts as the one that came out. */
final class Matching {
    private static final double RELATIVE_TOLERANCE = 1e-9;

    private Matching() {}

    static boolean sameRows(List<?> expected, List<?> actual, boolean ordered) {
        return ordered
                ? same(expected, actual)
                : expected.size() == actual.size()
                        && unmatched(expected, actual, true).isEmpty();
    }

    /** The rows that are left once each has been paired with a different row of the others. */
    static <T> List<T> unmatched(List<T> rows, List<?> others, boolean rowsAreExpected) {
        List<Object> free = new ArrayList<>(others);
        List<T> left = new ArrayList<>();
        for (T row : rows) {
            int partner = IntStream.range(0, free.size())
                    .filter(i -> rowsAreExpected ? same(row, free.get(i)) : same(free.get(i), row))
                    .findFirst()
                    .orElse(-1);
            if (partner < 0) {
                left.add(row);
            } else {
                free.remove(partner);
            }
        }
        return left;
    }

    static boolean same(@Nullable Object expected, @Nullable Object actual) {
        if (expected instanceof Map<?, ?> x && actual instanceof Map<?, ?> y) {
            return x.keySet().equals(y.keySet()) && x.keySet().stream().allMatch(key -> same(x.get(key), y.get(key)));
        }
        if (expected instanceof List<?> x && actual instanceof List<?> y) {
            return x.size() == y.size() && IntStream.range(0, x.size()).allMatch(i -> same(x.get(i), y.get(i)));
        }
        if (actual instanceof BigDecimal decimal) {
            return sameDecimal(expected, decimal);
        }
        if (expected instanceof Double x && actual instanceof Double y) {
            return isClose(x, y);
        }
        if (expected instanceof Number && actual instanceof Number) {
            return !(expected instanceof Double || actual instanceof Double)
                    && expected.toString().equals(actual.toString());
        }
        return Objects.equals(expected, actual);
    }

    /** A decimal is neither whole nor floating, so either may stand for it. Text is compared digit for digit. */
    private static boolean sameDecimal(@Nullable Object expected, BigDecimal actual) {
        return switch (expected) {
            case null -> false;
            case Double number -> isClose(number, actual.doubleValue());
            case Number whole -> new BigDecimal(whole.toString()).compareTo(actual) == 0;
            default -> actual.toPlainString().equals(expected);
        };
    }

    private static boolean isClose(double x, double y) {
        return Double.compare(x, y) == 0
                || (Double.isFinite(x)
                        && Double.isFinite(y)
                        && Math.abs(x - y) <= RELATIVE_TOLERANCE * Math.max(Math.abs(x), Math.abs(y)));
    }
}
