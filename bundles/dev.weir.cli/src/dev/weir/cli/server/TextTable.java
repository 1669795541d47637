package dev.weir.cli.server;

import dev.weir.cli.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Columns for a terminal. A column of figures is aligned to the right. */
final class TextTable {
    private static final Pattern FIGURE = Pattern.compile("[\\d,./%]*( \\p{Alpha}{1,3})?");

    private final List<List<String>> rows = new ArrayList<>();

    TextTable(String... headings) {
        rows.add(List.of(headings));
    }

    /** Whole numbers get their thousands marked. */
    void add(Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> cell instanceof Long number ? count(number) : Printable.line(cell.toString()))
                .toList());
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    @Override
    public String toString() {
        String format = IntStream.range(0, rows.getFirst().size())
                .mapToObj(this::formatOf)
                .collect(Collectors.joining("  "));
        return rows.stream()
                .map(row -> ("  " + format.formatted(row.toArray())).stripTrailing())
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private String formatOf(int column) {
        int width =
                rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
        boolean figures = rows.stream()
                .skip(1)
                .allMatch(row -> FIGURE.matcher(row.get(column)).matches());
        return "%" + (figures ? "" : "-") + Math.max(1, width) + "s";
    }
}
