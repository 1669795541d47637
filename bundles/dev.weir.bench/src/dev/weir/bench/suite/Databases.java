package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Result;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.bench.load.Stamp;
import dev.weir.bench.load.Tape;
import dev.weir.epn.syntax.Quoting;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes to a database through the server, and with a plain loop. They take turns, since a database's speed drifts with
 * its checkpoints. Each turn ends when its last row is committed.
 */
final class Databases implements Benchmark {
    private static final int ROUNDS = 6;
    private static final EventType READING = EventType.of(
            "Reading",
            new Property("id", Scalar.LONG),
            new Property("sensor", Scalar.STRING),
            new Property("celsius", Scalar.DOUBLE),
            new Property("n", Scalar.LONG));

    private record Job(String name, boolean updates, String published) {}

    private static final List<Job> JOBS = List.of(
            new Job("insert", false, "WSO2: 70,000 a second on Oracle, 3,400 on MySQL"),
            new Job("indexed update", true, "WSO2: 20,000 a second on Oracle, 500 on MySQL"));

    /** Rows, and the time that they took. */
    private static final class Tally {
        private long rows;
        private long elapsedNs;

        void add(long moreRows, long startNs) {
            rows += moreRows;
            elapsedNs += System.nanoTime() - startNs;
        }

        double rate() {
            return rows * 1e9 / elapsedNs;
        }
    }

    @Override
    public String name() {
        return "jdbc";
    }

    @Override
    public String description() {
        return "Events are inserted into a table, or update its rows by their key, up to 1,000 in a transaction.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        int keys = bench.length().pick(2_000, 20_000, 100_000);
        // 7,919 is prime, so a lap meets every key, in no order.
        List<Row> lap = Laps.of(READING, (reading, index, random) -> {
            reading.setLong(0, index * 7_919L % keys);
            reading.setString(1, "boiler-" + index % 10);
            reading.setDouble(2, Laps.exactPrice(random));
        });
        for (String product : List.of("postgresql", "mariadb")) {
            Optional<String> url = bench.service(product);
            if (url.isEmpty()) {
                bench.skip("needs --with " + product + "=JDBC_URL");
                continue;
            }
            for (Job job : JOBS) {
                try (PlainTables tables = new PlainTables(url.get(), job.updates, lap, keys)) {
                    measure(bench, product + ", " + job.name, job, tables, url.get(), lap);
                } catch (SQLException e) {
                    throw new IOException(product + ": " + e.getMessage(), e);
                }
            }
        }
    }

    private static void measure(Bench bench, String variant, Job job, PlainTables tables, String url, List<Row> lap)
            throws IOException, InterruptedException, SQLException {
        String network = """
                adapter feed: tcp(port = 0, format = binary) emits Reading
                adapter db: jdbc(url = %s, table = %s, progressTable = %s%s)
                processor rules: "rules.epl"
                feed -> rules -> db
                """.formatted(
                        Quoting.string(url), PlainTables.WEIRS, PlainTables.PROGRESS, job.updates ? ", key = id" : "");
        String rules = Laps.schema(READING) + "select * from Reading;";
        Tape tape = Tape.of(lap, List.of(Stamp.clock("n", 1)));
        Tally weir = new Tally();
        Tally plain = new Tally();
        try (Deployed application = bench.deploy(Map.of("bench.epn", network, "rules.epl", rules));
                LoadGenerator load = new LoadGenerator(List.of(application.connection("feed", tape)))) {
            bench.say("writing to " + variant);
            // The first job on a database also has the driver to compile.
            Duration warmUp = bench.length().warmUp().multipliedBy(job.updates ? 1 : 2);
            takeTurns(application, load, tables, warmUp, new Tally(), new Tally());
            for (int round = 0; round < bench.length().pick(1, ROUNDS, ROUNDS); round++) {
                takeTurns(application, load, tables, bench.length().measured().dividedBy(2), weir, plain);
            }
        }
        bench.report(Result.of(variant, weir.rate())
                .beside("a plain JDBC loop", plain.rate())
                .published(job.published));
        bench.verify(variant, tables.checksum(PlainTables.OWN), tables.checksum(PlainTables.WEIRS));
    }

    /** Weir writes for a time, and the loop then writes as many rows. */
    private static void takeTurns(
            Deployed application, LoadGenerator load, PlainTables tables, Duration length, Tally weir, Tally plain)
            throws IOException, InterruptedException, SQLException {
        long startNs = System.nanoTime();
        long rows = load.run(Pace.exactly(0, length)).events();
        application.await("the last row", () -> tables.committedByWeir() == load.sent());
        weir.add(rows, startNs);
        startNs = System.nanoTime();
        tables.write(rows);
        plain.add(rows, startNs);
    }
}
