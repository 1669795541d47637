package dev.weir.bench.project;

import dev.weir.adapters.generator.EventMaker;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.bench.BenchException;
import dev.weir.bench.Stencil;
import dev.weir.engine.Rows;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What to send to a user's application: the events of files, or else made-up ones.
 *
 * @param files by event type. If there are any, no other type is sent
 * @param values for made-up events, as the generator adapter's setting
 * @param keys how many keys statements are stamped out for, or 0
 * @param keyProperty which property has the key; null for each type's first string
 */
public record Events(
        Map<String, Path> files,
        String values,
        int keys,
        @Nullable String keyProperty) {
    private static final int MOST_READ = 1_000_000;
    private static final int MADE = 100_000;
    private static final double MADE_UP_PER_MS = 0.1;

    /** A lap of each type that is to be sent. */
    Map<String, List<Row>> byType(List<EventType> types, ClassLoader classes) throws IOException {
        check(types);
        Map<String, List<Row>> laps = new HashMap<>();
        try {
            List<EventMaker> makers = EventMaker.of(types, values, new SplittableRandom(1));
            for (int i = 0; i < types.size(); i++) {
                EventType type = types.get(i);
                Path file = files.get(type.name());
                if (file != null) {
                    laps.put(type.name(), read(file, Rows.writer(type, classes)));
                } else if (files.isEmpty()) {
                    laps.put(
                            type.name(),
                            makeUp(makers.get(i), Rows.writer(type, classes), Math.max(keys, MADE / types.size())));
                }
            }
        } catch (IllegalArgumentException e) {
            throw new BenchException("--values: " + e.getMessage());
        } catch (FormatException e) {
            throw new BenchException(String.valueOf(e.getMessage()));
        }
        return laps;
    }

    private void check(List<EventType> types) {
        List<String> names = types.stream().map(EventType::name).toList();
        for (String type : files.keySet()) {
            if (!names.contains(type)) {
                throw new BenchException(
                        "--input: the application takes no " + type + ". It takes " + String.join(", ", names) + ".");
            }
        }
        if (keys > 0 && files.isEmpty() && types.stream().allMatch(type -> keyColumn(type) < 0)) {
            throw new BenchException("Keys are text, and no input type has a string property"
                    + (keyProperty == null ? "." : " named '" + keyProperty + "'."));
        }
    }

    private int keyColumn(EventType type) {
        return IntStream.range(0, type.size())
                .filter(column -> type.property(column).type() == Scalar.STRING)
                .filter(column ->
                        keyProperty == null || type.property(column).name().equals(keyProperty))
                .findFirst()
                .orElse(-1);
    }

    private static List<Row> read(Path file, RowWriter row) throws IOException {
        List<Row> lap = new ArrayList<>();
        try (RowReader reader = DataFile.of(file, ReadOptions.forAdapter()).read(row.type())) {
            while (lap.size() < MOST_READ && reader.read(row)) {
                lap.add(row.retain());
            }
        }
        if (lap.isEmpty()) {
            throw new BenchException(file + " holds no event.");
        }
        return lap;
    }

    private List<Row> makeUp(EventMaker maker, RowWriter row, int count) {
        List<String> names = Stencil.keys(keys);
        int key = keys == 0 ? -1 : keyColumn(row.type());
        List<Row> lap = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            maker.fill(row);
            if (key >= 0) {
                row.setString(key, names.get(i % keys));
            }
            lap.add(row.retain());
        }
        return lap;
    }

    /** How densely the files' events lie in time, by one of their properties. Made-up ones are 10 ms apart. */
    double perMs(List<Row> events, String timeField) {
        LongSummaryStatistics times = events.stream()
                .filter(event -> event.type().indexOf(timeField) >= 0 && event.get(timeField) != null)
                .mapToLong(event -> event.getLong(timeField))
                .summaryStatistics();
        return files.isEmpty() || times.getMax() <= times.getMin()
                ? MADE_UP_PER_MS
                : times.getCount() / (double) (times.getMax() - times.getMin());
    }

    /** Spreads each lap evenly over one that holds them all. */
    static List<Row> interleave(List<List<Row>> laps) {
        record Placed(double place, Row event) {}
        return laps.stream()
                .flatMap(lap ->
                        IntStream.range(0, lap.size()).mapToObj(i -> new Placed(i / (double) lap.size(), lap.get(i))))
                .sorted(Comparator.comparingDouble(Placed::place))
                .map(Placed::event)
                .toList();
    }
}
