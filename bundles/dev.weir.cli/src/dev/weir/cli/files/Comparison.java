package dev.weir.cli.files;

import dev.weir.cli.Printable;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs each row that comes out with one of a {@link Recording}, in place of printing it, and reports the rest. */
final class Comparison implements RowPrinter {
    private static final int MOST_SHOWN = 20;

    private record Candidate(OutputRow row, List<Double> fractions) {}

    private final Recording recording;
    private final double tolerance;
    private final boolean ordered;

    /** The recorded rows not yet paired: by their outline, then by their first fraction, then in the file's order. */
    private final Map<Object, NavigableMap<Double, Deque<Candidate>>> unpaired = new HashMap<>();

    /** For each statement and stream, the line of the row paired last. */
    private final Map<Object, Long> lastLines = new HashMap<>();

    private final List<String> shown = new ArrayList<>();
    private long paired;
    private long unexpected;
    private long misplaced;

    /** @param tolerance by what share of the larger two floating-point numbers may differ */
    Comparison(Recording recording, double tolerance, boolean ordered) {
        this.recording = recording;
        this.tolerance = tolerance;
        this.ordered = ordered;
        for (OutputRow row : recording.rows()) {
            List<Double> fractions = new ArrayList<>();
            unpaired.computeIfAbsent(row.outline(fractions), outline -> new TreeMap<>())
                    .computeIfAbsent(first(fractions), fraction -> new ArrayDeque<>(1))
                    .add(new Candidate(row, fractions));
        }
    }

    @Override
    public void print(String statement, String stream, long timeMs, Map<String, @Nullable Object> values) {
        recording.asRecorded(statement, stream, timeMs, values).ifPresent(row -> {
            OutputRow partner = takePartner(row);
            if (partner == null) {
                unexpected++;
                show("unexpected: " + row);
                return;
            }
            paired++;
            Long before = lastLines.put(Arrays.asList(row.statement(), row.stream()), partner.line());
            if (ordered && before != null && before > partner.line()) {
                misplaced++;
                show(recording.name() + ":" + partner.line() + ": came out after line " + before + ": " + row);
            }
        });
    }

    /** The earliest in the file of the rows that match. */
    private @Nullable OutputRow takePartner(OutputRow row) {
        List<Double> fractions = new ArrayList<>();
        NavigableMap<Double, Deque<Candidate>> alike = unpaired.get(row.outline(fractions));
        if (alike == null) {
            return null;
        }
        double reach = Math.abs(first(fractions)) * tolerance / (1 - tolerance);
        Candidate partner =
                alike.subMap(first(fractions) - reach, true, first(fractions) + reach, true).values().stream()
                        .flatMap(same ->
                                same.stream()
                                        .filter(other -> areClose(other.fractions(), fractions))
                                        .findFirst()
                                        .stream())
                        .min(Comparator.comparingLong(
                                candidate -> candidate.row().line()))
                        .orElse(null);
        if (partner == null) {
            return null;
        }
        alike.computeIfPresent(
                first(partner.fractions()), (key, same) -> same.remove(partner) && same.isEmpty() ? null : same);
        return partner.row();
    }

    private static double first(List<Double> fractions) {
        return fractions.isEmpty() ? 0 : fractions.getFirst();
    }

    private boolean areClose(List<Double> these, List<Double> those) {
        return IntStream.range(0, these.size())
                .allMatch(i -> Math.abs(these.get(i) - those.get(i))
                        <= tolerance * Math.max(Math.abs(these.get(i)), Math.abs(those.get(i))));
    }

    private void show(String difference) {
        if (shown.size() < MOST_SHOWN) {
            shown.add(difference);
        }
    }

    @Override
    public void flush() {
        // Nothing is known to be missing until the run has ended.
    }

    /** Prints the first differences and the counts, and returns whether there were none. */
    boolean report(PrintWriter out) {
        List<OutputRow> missing = unpaired.values().stream()
                .flatMap(alike -> alike.values().stream())
                .flatMap(Deque::stream)
                .map(Candidate::row)
                .sorted(Comparator.comparingLong(OutputRow::line))
                .toList();
        missing.stream()
                .limit(MOST_SHOWN)
                .forEach(
                        row -> out.println(Printable.lines(recording.name() + ":" + row.line() + ": missing: " + row)));
        shown.forEach(difference -> out.println(Printable.lines(difference)));
        out.println(paired + " matched, " + missing.size() + " missing, " + unexpected + " unexpected"
                + (ordered ? ", " + misplaced + " out of order" : ""));
        return missing.isEmpty() && unexpected == 0 && misplaced == 0;
    }
}
