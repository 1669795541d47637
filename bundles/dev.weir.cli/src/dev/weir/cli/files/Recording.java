package dev.weir.cli.files;

import dev.weir.api.EventType;
import dev.weir.api.JavaType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.cli.CommandException;
import dev.weir.embed.Rules;
import dev.weir.engine.Rows;
import dev.weir.epl.Spelling;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import dev.weir.formats.read.Texts;
import dev.weir.plan.Statement;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of {@code --expect FILE}: what {@code weir run} printed as JSON Lines or CSV, or any table of the
 * statements' columns. Only what the file has is compared.
 */
final class Recording {
    private static final List<Property> LABELS = List.of(
            new Property("statement", Scalar.STRING),
            new Property("stream", Scalar.STRING),
            new Property("time", Scalar.LONG));

    private final Map<String, Type> columns = new LinkedHashMap<>();

    /** For each of the labels that the file has, its name there. */
    private final Map<String, String> labels = new HashMap<>();

    private final List<OutputRow> rows = new ArrayList<>();
    private final Set<String> statements = new LinkedHashSet<>();
    private final Set<String> unprinted = new LinkedHashSet<>();
    private final String name;
    private final PrintWriter err;
    private boolean nested;

    private Recording(String name, PrintWriter err) {
        this.name = name;
        this.err = err;
    }

    /** @param timed whether the run's clock moves, so that times can be compared */
    static Recording read(
            Path file, ReadOptions options, Rules rules, List<Statement> printed, boolean timed, PrintWriter err)
            throws IOException {
        Recording recording = new Recording(file.toString(), err);
        for (Statement statement : printed) {
            recording.statements.add(statement.name());
            Objects.requireNonNull(statement.outputType()).properties().forEach(recording::addColumn);
        }
        if (Files.size(file) < 64 && Texts.read(file).matches("\\s*(\\[\\s*])?\\s*")) {
            recording.labels.putAll(Map.of("statement", "statement", "stream", "stream"));
            return recording;
        }
        DataFile data = DataFile.of(file, options.withNotes(note -> {}));
        recording.adaptTo(data.inferType("Recorded"), timed);
        recording.readRows(DataFile.of(file, options.withNotes(note -> err.println("note: " + note))), rules);
        return recording;
    }

    /** A column that has no one type which a file can hold is read as it is written. */
    private void addColumn(Property column) {
        Type type = column.type() == Scalar.NULL
                        || column.type() instanceof JavaType java
                                && !java.className().matches("java\\.(time\\..*|util\\.Date)")
                ? Scalar.OBJECT
                : column.type();
        columns.merge(column.name(), type, (first, later) -> first.equals(later) ? first : Scalar.OBJECT);
    }

    private void adaptTo(EventType found, boolean timed) {
        List<String> names = namesOf(found);
        int row = found.indexOf("row");
        nested = row >= 0
                && (!columns.containsKey("row") || names.contains("statement"))
                && found.property(row).type() instanceof EventType;
        for (Property label : LABELS) {
            String column = !nested && has(columns.keySet(), label.name()) ? "weir_" + label.name() : label.name();
            if (has(names, column)) {
                labels.put(label.name(), column);
            }
        }
        List<String> given = nested
                ? namesOf((EventType) found.property(row).type())
                : names.stream().filter(column -> !has(labels.values(), column)).toList();
        List<String> lacking =
                columns.keySet().stream().filter(column -> !has(given, column)).toList();
        List<String> unknown =
                given.stream().filter(column -> !has(columns.keySet(), column)).toList();
        if (lacking.size() == columns.size()) {
            throw CommandException.fault(name + ": none of its columns (" + String.join(", ", given)
                    + ") is one that the rules put out (" + String.join(", ", lacking) + "). Name them alike.");
        }
        columns.keySet().removeAll(lacking);
        noteUncompared(lacking, "the file has no");
        noteUncompared(unknown, "the rules put out no");
        if (!timed && labels.remove("time") != null) {
            err.println("note: " + name + ": times are compared only with --time-field.");
        }
    }

    private void noteUncompared(List<String> names, String lack) {
        if (!names.isEmpty()) {
            err.println(
                    "note: " + name + ": " + lack + " " + Spelling.list(names, "or") + ", so that is not compared.");
        }
    }

    private static List<String> namesOf(EventType type) {
        return type.properties().stream().map(Property::name).toList();
    }

    private static boolean has(Collection<String> names, String name) {
        return names.stream().anyMatch(other -> Texts.isSameName(other, name));
    }

    private void readRows(DataFile data, Rules rules) throws IOException {
        List<Property> own = columns.entrySet().stream()
                .map(column -> new Property(column.getKey(), column.getValue()))
                .toList();
        EventType type = new EventType(
                "Recorded",
                Stream.concat(
                                LABELS.stream()
                                        .filter(label -> labels.containsKey(label.name()))
                                        .map(label -> new Property(
                                                Objects.requireNonNull(labels.get(label.name())), label.type())),
                                nested ? Stream.of(new Property("row", new EventType("row", own))) : own.stream())
                        .toList());
        RowWriter record = Rows.writer(type, rules.classLoader());
        try (RowReader reader = data.read(type)) {
            while (reader.read(record)) {
                Row values = nested ? (Row) record.get("row") : record;
                if (values == null) {
                    throw reader.aboutRecord(FormatException.badRecord("this record has no 'row'."));
                }
                OutputRow row = new OutputRow(
                        (String) label("statement", record),
                        streamOf((String) label("stream", record), reader),
                        (Long) label("time", record),
                        compared(values.toMap()),
                        reader.line());
                if (row.statement() == null || statements.contains(row.statement())) {
                    rows.add(row);
                } else {
                    unprinted.add(row.statement());
                }
            }
        }
    }

    private @Nullable Object label(String label, Row record) {
        String column = labels.get(label);
        return column == null ? null : record.get(column);
    }

    private static @Nullable String streamOf(@Nullable String written, RowReader reader) {
        String stream = written == null ? null : written.toLowerCase(Locale.ROOT);
        if (stream != null && !stream.matches("insert|remove")) {
            throw reader.aboutRecord(FormatException.badRecord(
                    "the stream is " + FormatException.quote(written) + ". Write insert or remove."));
        }
        return stream;
    }

    private Map<String, @Nullable Object> compared(Map<String, @Nullable Object> all) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        columns.forEach((column, type) -> {
            Object value = all.get(column);
            if (value != null) {
                values.put(column, plain(value, type));
            }
        });
        return values;
    }

    /** Text as CSV shows it and as it is are the same; and where a column has no one type, so are 2, 2.0 and "2". */
    private static Object plain(Object value, Type type) {
        if (value instanceof String text && text.matches("(?s)'\\s*[-=+@].*")) {
            return text.substring(1);
        }
        if (type == Scalar.OBJECT && (value instanceof Number || value instanceof String)) {
            String text = value.toString();
            return text.matches("-?\\d{1,15}(\\.\\d+)?([eE][-+]?\\d+)?") ? Double.valueOf(text) : text;
        }
        return value;
    }

    String name() {
        return name;
    }

    List<OutputRow> rows() {
        return rows;
    }

    /** The statements that the file has rows of, and the run does not print. */
    Set<String> unprinted() {
        return unprinted;
    }

    /** A row that came out, as this file would have it. A file that names no streams has only inserted rows. */
    Optional<OutputRow> asRecorded(String statement, String stream, long timeMs, Map<String, @Nullable Object> row) {
        return Optional.of(new OutputRow(
                        labels.containsKey("statement") ? statement : null,
                        labels.containsKey("stream") ? stream : null,
                        labels.containsKey("time") ? Long.valueOf(timeMs) : null,
                        compared(row),
                        0))
                .filter(recorded -> recorded.stream() != null || "insert".equals(stream));
    }
}
