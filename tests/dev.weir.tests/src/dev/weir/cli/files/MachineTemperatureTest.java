package dev.weir.cli.files;

import static dev.weir.cli.Cli.weir;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.weir.cli.Cli;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sensor's log of a reading every five minutes, whose time steps back once, against plain loops. */
class MachineTemperatureTest {
    private static final long STEP_MS = 300_000;
    private static final long HOUR_MS = 3_600_000;
    private static final long START_MS = Instant.parse("2013-12-02T21:15:00Z").toEpochMilli();

    /** @param clockMs when it is processed, which for a late reading is after its own time */
    private record Reading(long timeMs, long clockMs, double value) {}

    @Test
    void rollingAverageAndHourlyMaximum(@TempDir Path folder) {
        List<Reading> readings = readings();
        Path rules = write(folder, "machine.epl", """
                create schema Reading(timestamp long, value double);
                @name('average') select avg(value) as v, value from Reading#time(1 hour);
                @name('maximum') select max(value) as v from Reading#time_batch(1 hour, 0L);""");
        Path log = write(
                folder,
                "machine.csv",
                "timestamp,value\n"
                        + readings.stream()
                                .map(r -> Instant.ofEpochMilli(r.timeMs())
                                                .toString()
                                                .replace('T', ' ')
                                                .replace("Z", ",")
                                        + r.value())
                                .collect(Collectors.joining("\n")));

        Cli run = weir(
                "run",
                rules,
                "--input",
                "Reading=" + log,
                "--time-field",
                "timestamp",
                "--until",
                "+1h",
                "--format",
                "csv");

        assertThat(run.err()).contains("11 late events");
        List<String[]> averages = rows(run, "average");
        assertThat(averages).hasSameSizeAs(readings);
        for (int i = 0; i < readings.size(); i++) {
            long nowMs = readings.get(i).clockMs();
            double expected = readings.subList(0, i + 1).stream()
                    .filter(reading -> reading.clockMs() > nowMs - HOUR_MS)
                    .collect(Collectors.averagingDouble(Reading::value));
            assertThat(Long.parseLong(averages.get(i)[2])).isEqualTo(nowMs);
            assertThat(Double.parseDouble(averages.get(i)[3])).isCloseTo(expected, withinPercentage(1e-7));
        }
        Map<Long, Double> maxima = new TreeMap<>();
        readings.forEach(r -> maxima.merge((r.clockMs() / HOUR_MS + 1) * HOUR_MS, r.value(), Math::max));
        assertThat(rows(run, "maximum").stream().map(row -> row[2] + "=" + row[3]))
                .containsExactlyElementsOf(
                        maxima.entrySet().stream().map(Object::toString).toList());
    }

    private static List<String[]> rows(Cli run, String statement) {
        return run.lines().stream()
                .filter(line -> line.startsWith(statement + ","))
                .map(line -> line.split(",", -1))
                .toList();
    }

    private static List<Reading> readings() {
        Random random = new Random(1);
        List<Reading> readings = new ArrayList<>();
        double value = 74;
        long clockMs = START_MS;
        for (int i = 0; i < 1500; i++) {
            long timeMs = START_MS + i * STEP_MS - (i < 700 ? 0 : HOUR_MS);
            clockMs = Math.max(clockMs, timeMs);
            value += random.nextGaussian();
            readings.add(new Reading(timeMs, clockMs, value));
        }
        return readings;
    }
}
