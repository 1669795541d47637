package dev.weir.embed.playground;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.embed.Rules;
import dev.weir.engine.Rows;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.MessageDecoder;
import dev.weir.formats.read.RowReader;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Reads what the user typed, a line at a time. {@code docs/editor.md} lists the forms. */
final class Script {
    static final int MAX_MOVES = 1_000;

    private static final int MAX_LINE_CHARS = 2_000;
    private static final Pattern PARAMETER = Pattern.compile("\\?:?(\\w+)\\s*=\\s*(.+)");
    private static final Pattern WAIT =
            Pattern.compile("\\+\\s*(\\d{1,9}(?:\\.\\d+)?)\\s*(ms|s|min|h|d)(?:ecs?|econds?|utes?|ours?|ays?)?");
    private static final Pattern EVENT = Pattern.compile("([^\\s{]+)\\s*(\\{.*)");
    private static final Pattern FILE = Pattern.compile("(\\S+) from \"([^\"]+)\"(?: by (.+))?");
    private static final Map<String, Long> UNIT_MS =
            Map.of("ms", 1L, "s", 1_000L, "min", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

    private final List<String> lines;
    private final List<Move> moves = new ArrayList<>();
    private long nowMs;

    Script(String text) {
        lines = text.lines().map(String::strip).toList();
    }

    /** The values for the rules' {@code ?}s, which must be known before the rules can be compiled. */
    Map<String, Object> parameters() {
        Map<String, Object> values = new LinkedHashMap<>();
        forEachLine(line -> {
            Matcher parameter = PARAMETER.matcher(line);
            if (parameter.matches()) {
                values.put(parameter.group(1), Objects.requireNonNullElse(yaml(parameter.group(2)), ""));
            }
        });
        return values;
    }

    /** At most one more than {@link #MAX_MOVES}. Files are looked for in the folder. */
    List<Move> moves(Rules rules, Path folder) {
        forEachLine(line -> read(line, rules, folder));
        return moves;
    }

    private void read(String line, Rules rules, Path folder) throws IOException {
        Matcher wait = WAIT.matcher(line);
        Matcher event = EVENT.matcher(line);
        Matcher file = FILE.matcher(line);
        if (PARAMETER.matcher(line).matches()) {
            return;
        }
        if (wait.matches()) {
            moveClockTo(
                    nowMs + Math.round(Double.parseDouble(wait.group(1)) * UNIT_MS.getOrDefault(wait.group(2), 1L)));
        } else if (event.matches()) {
            readEvent(newRow(rules, event.group(1)), event.group(2));
        } else if (file.matches()) {
            readFile(newRow(rules, file.group(1)), folder.resolve(file.group(2)), file.group(3));
        } else {
            throw new IllegalArgumentException("Write Type {name: value}, or +5 sec, or Type from \"file.csv\".");
        }
    }

    private void readEvent(RowWriter row, String text) {
        Object event = yaml(text);
        if (event instanceof Map<?, ?> values) {
            values.keySet().forEach(property -> row.type().column(String.valueOf(property)));
        }
        MessageDecoder.json(row.type(), ReadOptions.forAdapter()).decode(JsonText.of(event), row);
        moves.add(new Move.Send(row.type().name(), row.toMap()));
    }

    /** The first event comes now, and each later one as long after it as their time properties are apart. */
    private void readFile(RowWriter row, Path file, @Nullable String timeProperty) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException("There is no file " + file + ".");
        }
        try (RowReader reader = DataFile.of(file, ReadOptions.forCommandLine()).read(row.type())) {
            Long shiftMs = null;
            while (moves.size() <= MAX_MOVES && reader.read(row)) {
                if (timeProperty != null) {
                    if (!(row.get(timeProperty) instanceof Number time)) {
                        throw new IllegalArgumentException(
                                reader.place() + ": '" + timeProperty + "' is not a time in a long.");
                    }
                    shiftMs = Objects.requireNonNullElse(shiftMs, nowMs - time.longValue());
                    moveClockTo(time.longValue() + shiftMs);
                }
                moves.add(new Move.Send(row.type().name(), row.toMap()));
            }
        }
    }

    private void moveClockTo(long timeMs) {
        if (timeMs > nowMs) {
            nowMs = timeMs;
            moves.add(new Move.Clock(timeMs));
        }
    }

    private static RowWriter newRow(Rules rules, String typeName) {
        EventType type = rules.plan()
                .eventType(typeName)
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no event type '" + typeName + "'. There are " + rules.eventTypes() + "."));
        return Rows.writer(type, rules.classLoader());
    }

    private static @Nullable Object yaml(String text) {
        try {
            return new Load(LoadSettings.builder().setSchema(new CoreSchema()).build()).loadFromString(text);
        } catch (YamlEngineException | StackOverflowError e) {
            throw new IllegalArgumentException("Write values as in {symbol: ACME, price: 1.5, sizes: [1, 2]}.", e);
        }
    }

    private interface LineReader {
        void read(String line) throws IOException;
    }

    private void forEachLine(LineReader reader) {
        for (int i = 0; i < lines.size() && moves.size() <= MAX_MOVES; i++) {
            String line = lines.get(i);
            try {
                if (line.length() > MAX_LINE_CHARS) {
                    throw new IllegalArgumentException("This is over " + MAX_LINE_CHARS + " characters. Use a file.");
                }
                if (!line.isEmpty() && !line.startsWith("//")) {
                    reader.read(line);
                }
            } catch (IllegalArgumentException | FormatException | IOException e) {
                throw new PlaygroundException("Input line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
    }
}
