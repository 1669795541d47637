package dev.weir.embed.scenario;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of one output during one step, where they are not as expected. */
public record Mismatch(
        Output output, List<Map<String, @Nullable Object>> expected, List<Map<String, @Nullable Object>> actual) {

    /** The expected rows that did not come. */
    public List<Map<String, @Nullable Object>> missing() {
        return Matching.unmatched(expected, actual, true);
    }

    /** The rows that came and were not expected. */
    public List<Map<String, @Nullable Object>> unexpected() {
        return Matching.unmatched(actual, expected, false);
    }

    /** Both lists, with a mark on each row that the other lacks, and the first difference in words. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>(List.of(output + ":"));
        List<Map<String, @Nullable Object>> missing = missing();
        List<Map<String, @Nullable Object>> unexpected = unexpected();
        list("  expected ", expected, missing, "- ", lines);
        list("  actual   ", actual, unexpected, "+ ", lines);
        if (missing.isEmpty() && unexpected.isEmpty()) {
            lines.add("  The rows are the same, but in another order.");
        } else if (!missing.isEmpty() && missing.size() == unexpected.size()) {
            differences(missing.getFirst(), unexpected.getFirst(), lines);
        }
        return lines;
    }

    private static void list(String label, List<?> rows, List<?> marked, String mark, List<String> lines) {
        if (rows.isEmpty()) {
            lines.add(label + "  no rows");
        }
        String lead = label;
        for (Object row : rows) {
            boolean isMarked = marked.stream().anyMatch(other -> other == row);
            lines.add(lead + (isMarked ? mark : "  ") + FlowText.of(row));
            lead = " ".repeat(label.length());
        }
    }

    private static void differences(
            Map<String, @Nullable Object> wanted, Map<String, @Nullable Object> got, List<String> lines) {
        Set<String> columns = new LinkedHashSet<>(wanted.keySet());
        columns.addAll(got.keySet());
        for (String column : columns) {
            Object x = wanted.get(column);
            Object y = got.get(column);
            if (!got.containsKey(column)) {
                lines.add("  There is no column '" + column + "'.");
            } else if (!wanted.containsKey(column)) {
                lines.add("  The expected row lacks the column '" + column + "'.");
            } else if (!Matching.same(x, y)) {
                boolean onlyKind = x instanceof Number a
                        && y instanceof Number b
                        && a.doubleValue() == b.doubleValue()
                        && (a instanceof Double) != (b instanceof Double);
                lines.add("  '" + column + "' is " + FlowText.of(y) + ", not " + FlowText.of(x) + "."
                        + (onlyKind ? " A whole number never matches a floating-point one." : ""));
            }
        }
    }
}
