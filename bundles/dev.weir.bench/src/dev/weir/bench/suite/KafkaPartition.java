package dev.weir.bench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Result;
import dev.weir.bench.inside.Checksum;
import dev.weir.epn.syntax.Quoting;
import java.io.IOException;

/** Reads a backlog, so that no producer competes for the machine meanwhile. */
final class KafkaPartition implements Benchmark {
    private static final String RULES = """
            create schema Reading(id long, sensor string, value double, time long);
            select id, value from Reading;
            """;

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public String description() {
        return "JSON events of four properties are read from the backlog of one Kafka partition.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        ScratchTopic.use(bench, topic -> measure(bench, topic));
    }

    private static void measure(Bench bench, ScratchTopic topic) throws IOException, InterruptedException {
        int events = bench.length().pick(2_000, 2_000_000, 10_000_000);
        CheckedProject project = CheckedProject.of(bench, bench.newProject(), RULES);
        String network = """
                adapter feed: kafka(servers = %s, topic = "%2$s", group = "%2$s")
                    emits Reading
                processor rules: "rules.epl"
                feed -> rules -> results
                """.formatted(Quoting.string(topic.servers()), topic.name());
        Checksum expected = new Checksum();
        double rate;
        try (Deployed application = project.deploy(network)) {
            bench.say("warming up");
            topic.fill(0, events, id -> event(id, expected));
            application.await("the records", () -> application.node("feed").out() == events);
            application.client().suspend(application.name());
            bench.say("filling the partition");
            topic.fill(events, 2L * events, id -> event(id, expected));
            bench.say("reading");
            long startNs = System.nanoTime();
            application.client().resume(application.name());
            application.await("the records", () -> application.node("feed").out() == 2L * events);
            rate = events * 1e9 / (System.nanoTime() - startNs);
        }
        project.verify("the records", expected);
        bench.say("reading with a plain consumer");
        topic.read(0, events, value -> {});
        bench.report(Result.of("one partition", rate)
                .beside("a plain consumer that decodes nothing", topic.read(events, 2L * events, value -> {}))
                .published("WSO2: 180,000 a second"));
    }

    private static byte[] event(long id, Checksum expected) {
        double value = id % 1_000 + 0.25;
        expected.add(id, value);
        return ("{\"id\":" + id + ",\"sensor\":\"boiler-" + id % 10 + "\",\"value\":" + value + ",\"time\":"
                        + (1_800_000_000_000L + id) + "}")
                .getBytes(UTF_8);
    }
}
