package dev.weir.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.binary.BinaryDecoder;
import dev.weir.formats.binary.BinaryEncoder;
import dev.weir.formats.csv.CsvSplitter;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;

/** How many ticks a second one thread decodes in each format, and splitting CSV lines beside univocity-parsers. */
public final class FormatsBenchmark {
    private static final int TICKS = 200_000;
    private static final int WARM_UP_ROUNDS = 6;
    private static final int ROUNDS = 5;
    private static final EventType TICK = EventType.of(
            "Tick",
            new Property("time", Scalar.LONG),
            new Property("symbol", Scalar.STRING),
            new Property("price", Scalar.DOUBLE));

    private final RowWriter row = Rows.writer(TICK);
    private final List<String> csv = new ArrayList<>(List.of(CsvText.header(TICK)));
    private final List<String> csvWithDates = new ArrayList<>(csv);
    private final List<String> json = new ArrayList<>();
    private final ByteBuffer binary = ByteBuffer.allocate(TICKS * 32);

    private FormatsBenchmark() {
        BinaryEncoder encoder = new BinaryEncoder(List.of(TICK));
        binary.put(encoder.header());
        Random random = new Random(1);
        for (int i = 0; i < TICKS; i++) {
            long timeMs = 1_700_000_000_000L + i * 250L;
            row.fill(Map.of(
                    "time", timeMs, "symbol", "S" + random.nextInt(1470), "price", random.nextInt(99_999) / 100.0));
            csv.add(CsvText.line(row));
            csvWithDates.add(CsvText.line(Arrays.asList(Instant.ofEpochMilli(timeMs), row.get(1), row.get(2))));
            json.add(JsonText.of(row));
            encoder.encode(row, binary);
        }
        binary.flip();
    }

    public static void main(String[] args) throws Exception {
        new FormatsBenchmark().run();
    }

    private void run() throws Exception {
        measure("binary", this::decodeBinary);
        measureFile("CSV", csv);
        measureFile("CSV with ISO dates", csvWithDates);
        measureFile("JSON Lines", json);
        measure("splitting lines: Weir", this::splitLines);
        CsvParser univocity = new CsvParser(new CsvParserSettings());
        measure(
                "splitting lines: univocity",
                () -> csv.stream()
                        .mapToDouble(line -> univocity.parseLine(line).length)
                        .sum());
    }

    private double decodeBinary() {
        BinaryDecoder decoder = new BinaryDecoder(List.of(TICK));
        IntFunction<RowWriter> rows = index -> row;
        double sum = 0;
        for (binary.rewind(); decoder.decode(binary, rows); row.clear()) {
            sum += row.getDouble(2);
        }
        return sum;
    }

    private double splitLines() {
        return csv.stream()
                .mapToDouble(line -> {
                    CsvSplitter splitter = new CsvSplitter(',');
                    splitter.add(line);
                    return splitter.values().size();
                })
                .sum();
    }

    private void measureFile(String name, List<String> lines) throws Exception {
        Path file = Files.write(Files.createTempFile("ticks", ".txt"), lines, UTF_8);
        try {
            measure(name, () -> read(file));
        } finally {
            Files.delete(file);
        }
    }

    private double read(Path file) throws IOException {
        double sum = 0;
        try (RowReader reader = DataFile.of(file, ReadOptions.forCommandLine()).read(TICK)) {
            while (reader.read(row)) {
                sum += row.getDouble(2);
            }
        }
        return sum;
    }

    private static void measure(String name, Callable<Double> pass) throws Exception {
        List<Double> elapsedNs = new ArrayList<>();
        double checksum = 0;
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            long startNs = System.nanoTime();
            checksum = pass.call();
            elapsedNs.add((double) (System.nanoTime() - startNs));
        }
        System.out.printf(
                Locale.ROOT,
                "%-28s %6.2f million/s  checksum %.2f%n",
                name,
                TICKS * 1e3 / Figures.median(elapsedNs.subList(WARM_UP_ROUNDS, elapsedNs.size())),
                checksum);
    }
}
