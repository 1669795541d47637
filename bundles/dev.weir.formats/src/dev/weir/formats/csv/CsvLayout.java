package dev.weir.formats.csv;

import static dev.weir.formats.FormatException.quote;

import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.csv.CsvPreview.Row;
import dev.weir.formats.value.Cells;
import dev.weir.formats.value.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's separator and its first rows as split by that, from which its header is found. */
record CsvLayout(char separator, List<Row> rows) {
    /** Where two split a table equally well, the earlier wins: a comma may well be a decimal one. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

    private static final Pattern EXCEL_HINT = Pattern.compile("\"?sep=(.)\"?.{0,40}", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNIT = Pattern.compile("[\\[(].{0,20}[])]");
    private static final int LONGEST_BARE_UNIT = 6;

    static CsvLayout of(CsvPreview preview, ReadOptions options, @Nullable EventType type) {
        Optional<Character> given = options.separator()
                .or(() -> preview.lines().stream()
                        .limit(1)
                        .map(EXCEL_HINT::matcher)
                        .filter(hint -> hint.matches())
                        .map(hint -> hint.group(1).charAt(0))
                        .findFirst());
        return given.map(List::of).orElse(SEPARATORS).stream()
                .map(separator -> new CsvLayout(separator, preview.rows(separator)))
                .max(Comparator.<CsvLayout>comparingInt(layout -> layout.bestMatch(type))
                        .thenComparingInt(CsvLayout::regularity))
                .orElseThrow();
    }

    private int bestMatch(@Nullable EventType type) {
        return type == null
                ? 0
                : rows.stream()
                        .mapToInt(row -> Names.matches(type, row.cells()))
                        .max()
                        .orElse(0);
    }

    /** How many rows have the usual width. A separator that splits nothing, or no header, scores nothing. */
    private int regularity() {
        int width = usualWidth();
        boolean splitsHeader = rows.stream().anyMatch(row -> row.cells().size() >= width && isAllWords(row));
        int count =
                (int) rows.stream().filter(row -> row.cells().size() == width).count();
        return width < 2 ? 1 : splitsHeader ? count * 2 + 1 : count == rows.size() ? 2 : 0;
    }

    private int usualWidth() {
        return rows.stream()
                .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** The row that names the most properties or, with no type, the fullest row of words above the data. */
    Row header(@Nullable EventType type, ReadOptions options) {
        if (type != null && type.size() > 0) {
            if (bestMatch(type) == 0) {
                throw FormatException.badInput("no row names a property of " + type.name() + " (" + Names.of(type)
                        + "). The first row is "
                        + quote(String.join(
                                String.valueOf(separator), rows.getFirst().cells()))
                        + ". " + waysOut(options));
            }
            return firstWithMost(rows, row -> Names.matches(type, row.cells()) * 2 + (isAllWords(row) ? 1 : 0));
        }
        int width = usualWidth();
        List<Row> candidates = IntStream.range(0, rows.size())
                .takeWhile(i -> i < 2 || !isData(rows.get(i - 1), width) || !isData(rows.get(i - 2), width))
                .mapToObj(rows::get)
                .filter(row -> isAllWords(row) && row.cells().size() * 2 > width)
                .toList();
        if (candidates.isEmpty()) {
            throw FormatException.badInput("there seems to be no header row. " + waysOut(options));
        }
        Row fullest = firstWithMost(
                candidates, row -> row.filled() + (row.cells().getFirst().isEmpty() ? 1 : 0));
        return namesGroups(fullest) ? rows.get(rows.indexOf(fullest) + 1) : fullest;
    }

    /** Whether another full row of words follows, with numbers or dates under at least two of them. */
    private boolean namesGroups(Row row) {
        int below = rows.indexOf(row) + 1;
        return below + 1 < rows.size()
                && !hasUnitsBelow(row)
                && isAllWords(rows.get(below))
                && rows.get(below).cells().stream().noneMatch(Cells::isNoValue)
                && rows.get(below + 1).cells().stream()
                                .filter(Cells::isNumberOrDate)
                                .count()
                        > 1;
    }

    /** Whether the row below the header gives units: short words or brackets, some of them above numbers. */
    boolean hasUnitsBelow(Row header) {
        int index = rows.indexOf(header) + 1;
        if (index + 1 >= rows.size() || !isAllWords(rows.get(index))) {
            return false;
        }
        List<String> units = rows.get(index).cells();
        List<String> data = rows.get(index + 1).cells();
        return units.size() == data.size()
                && units.size() > 1
                && units.stream().anyMatch(unit -> "-".equals(unit) || !Cells.isNoValue(unit))
                && IntStream.range(0, units.size()).anyMatch(i -> Cells.isNumberOrDate(data.get(i)))
                && IntStream.range(0, units.size()).allMatch(i -> isUnit(units.get(i), data.get(i)));
    }

    private static boolean isUnit(String unit, String valueBelow) {
        return Cells.isNoValue(unit)
                || UNIT.matcher(unit).matches()
                || (unit.length() <= LONGEST_BARE_UNIT && Cells.isNumberOrDate(valueBelow));
    }

    /** A line such as "Exported:,2026-01-01" is as wide as a table of two columns, but is no data. */
    private static boolean isData(Row row, int width) {
        return row.cells().size() == width
                && !isAllWords(row)
                && (width > 2 ? row.filled() > 2 : !row.cells().getFirst().endsWith(":"));
    }

    private static boolean isAllWords(Row row) {
        return row.cells().stream().noneMatch(Cells::isNumberOrDate);
    }

    private static Row firstWithMost(List<Row> rows, ToIntFunction<Row> score) {
        return rows.stream().max(Comparator.comparingInt(score)).orElseThrow();
    }

    private static String waysOut(ReadOptions options) {
        return "Name the columns with " + options.spell(ReadOption.COLUMNS, "A,B,C") + ", or give "
                + options.spell(ReadOption.HEADER_LINE, "N") + " or " + options.spell(ReadOption.SEPARATOR, "C") + ".";
    }
}
