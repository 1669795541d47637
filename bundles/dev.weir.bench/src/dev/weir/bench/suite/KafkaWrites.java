package dev.weir.bench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Result;
import dev.weir.bench.inside.Checksum;
import dev.weir.bench.load.HttpCallers;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.bench.load.Tape;
import dev.weir.epn.syntax.Quoting;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Events become JSON records of one Kafka partition. A source waits until the broker has what its batch caused, so the
 * rate depends on how many events the source takes at a time: hundreds from TCP, and from HTTP those of a few requests.
 */
final class KafkaWrites implements Benchmark {
    private static final int CONNECTIONS = 32;
    private static final EventType READING = EventType.of(
            "Reading",
            new Property("id", Scalar.LONG),
            new Property("sensor", Scalar.STRING),
            new Property("value", Scalar.DOUBLE),
            new Property("time", Scalar.LONG));
    private static final String NETWORK = """
            adapter feed: tcp(port = 0, format = binary) emits Reading
            adapter web: http(port = 0) emits Reading
            processor rules: "rules.epl"
            adapter out: kafka(servers = %s, topic = "%s")
            feed -> rules -> out
            web -> rules
            """;

    @Override
    public String name() {
        return "kafka-output";
    }

    @Override
    public String description() {
        return "Events of four properties go through a rule, and are written to one Kafka partition as JSON.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        ScratchTopic.use(bench, topic -> measure(bench, topic));
    }

    private static void measure(Bench bench, ScratchTopic topic) throws IOException {
        List<Row> lap = Laps.of(READING, (reading, index, random) -> {
            reading.setLong(0, index);
            reading.setString(1, "boiler-" + index % 10);
            reading.setDouble(2, Laps.exactPrice(random));
            reading.setLong(3, 1_800_000_000_000L + index);
        });
        Records records = new Records(lap.stream().map(JsonText::of).toList());
        String network = NETWORK.formatted(Quoting.string(topic.servers()), topic.name());
        String rules = Laps.schema(READING) + "select * from Reading;";
        double overTcp;
        double overHttp;
        try (Deployed application = bench.deploy(Map.of("bench.epn", network, "rules.epl", rules))) {
            bench.say("sending over TCP");
            Tape tape = Tape.of(lap, List.of());
            send(application, tape, bench.length().warmUp().multipliedBy(2), records);
            overTcp = send(application, tape, bench.length().measured(), records);
            bench.say("posting");
            overHttp = post(bench, application, records);
        }
        long written = records.expected.rows();
        Checksum found = new Checksum();
        topic.read(0, written, value -> found.add(Arrays.hashCode(value), 0));
        bench.verify("the records", records.expected.toString(), found.toString());

        bench.say("writing with a plain producer");
        int count = bench.length().pick(2_000, 1_000_000, 10_000_000);
        topic.fill(0, count, records::value);
        long startNs = System.nanoTime();
        topic.fill(0, count, records::value);
        bench.report(Result.of("from TCP", overTcp)
                .beside("a plain producer that encodes nothing", count * 1e9 / (System.nanoTime() - startNs)));
        bench.report(Result.of("from HTTP, an event a request", overHttp));
    }

    /** Returns the events a second, until the broker has the last. */
    private static double send(Deployed application, Tape tape, Duration length, Records records) throws IOException {
        try (LoadGenerator load = new LoadGenerator(List.of(application.connection("feed", tape)))) {
            long startNs = System.nanoTime();
            long events = load.run(Pace.exactly(0, length)).events();
            load.finish();
            long elapsedNs = System.nanoTime() - startNs;
            for (long number = 0; number < events; number++) {
                records.expect(number);
            }
            return events * 1e9 / elapsedNs;
        }
    }

    private static double post(Bench bench, Deployed application, Records records) throws IOException {
        try (HttpCallers callers = new HttpCallers(
                application.port("web"),
                CONNECTIONS,
                HttpCallers.posting(records.lap),
                (number, response) -> records.expect(number))) {
            callers.run(bench.length().warmUp().multipliedBy(2));
            return callers.run(bench.length().measured());
        }
    }

    /** A lap of events as JSON, and the sum of those that the topic should hold. */
    private static final class Records {
        private final List<String> lap;
        private final List<byte[]> values;
        private final Checksum expected = new Checksum();

        Records(List<String> lap) {
            this.lap = lap;
            values = lap.stream().map(json -> json.getBytes(UTF_8)).toList();
        }

        byte[] value(long number) {
            return values.get((int) (number % values.size()));
        }

        void expect(long number) {
            expected.add(Arrays.hashCode(value(number)), 0);
        }
    }
}
