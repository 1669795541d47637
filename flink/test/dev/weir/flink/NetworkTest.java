package dev.weir.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.adapters.support.Certificates;
import dev.weir.api.Row;
import dev.weir.api.pojo.Emitter;
import dev.weir.api.pojo.Origin;
import dev.weir.cluster.JobException;
import dev.weir.cluster.JobOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole networks on the mini-cluster, at parallelism 3. */
public class NetworkTest {
    private static final String SCHEMA = "create schema T(time long, k string, x int);\n";

    @TempDir
    private Path folder;

    private final String listener = UUID.randomUUID().toString();

    private final Map<String, String> options = new HashMap<>(Map.of("pipeline.auto-watermark-interval", "20ms"));

    /** Numbers what it hears, and refuses a 13. */
    public static final class Counting {
        private final Emitter out;
        private int count;

        public Counting(Emitter out, int from) {
            this.out = out;
            count = from;
        }

        public void onEvent(Row event) {
            if (event.getInt("x") == 13) {
                throw new IllegalStateException("unlucky");
            }
            out.emit("T", Map.of("time", event.getLong("time"), "k", event.getString("k"), "x", count++));
        }
    }

    /** Tells where each event is from, after a greeting from its start hook. */
    public static final class Telling {
        private final Emitter out;

        public Telling(Emitter out) {
            this.out = out;
        }

        public void start() {
            out.emit(Map.of("text", "hello"));
        }

        public void onEvent(Row event, Origin origin) {
            out.emit(Map.of(
                    "text",
                    origin.statement() + origin.annotation("Tag") + (origin.isRemoval() ? "-" : "+") + event.get("x")));
        }
    }

    public NetworkTest() {}

    @Test
    void filesAreMergedByTimeAndThenInTheOrderOfTheirAdapters() throws Exception {
        Files.writeString(folder.resolve("_a.csv"), "time;k;x\n10;a;1\n30;a;3\n20;a;2\n");
        Files.writeString(folder.resolve("b.jsonl"), """
                {"time": 5, "k": "=b", "x": 10}
                {"time": 20, "k": "b", "x": 20}
                """);

        run("""
                adapter a: file(path = "_a.csv") emits T
                adapter b: file(path = "b.jsonl") emits T
                channel both(capacity = 16)
                processor rules: "rules.epl"(timeField = time, maxDelay = 10 ms)
                adapter out: file(path = "out.csv")
                b -> both
                a -> both -> rules -> out
                """, "select k, sum(x) as total from T");

        assertThat(Projects.linesIn(folder.resolve("out.csv")))
                .containsExactly("k,total", "'=b,10", "a,11", "a,13", "b,33", "a,36");
    }

    @Test
    void lateEventsAndDeadLettersHaveTheirOwnWays() throws Exception {
        Files.writeString(folder.resolve("in.csv"), "time,k,x\n100,a,1\n95,a,2\n80,a,4\n101,a,oops\n102,a,8\n");

        MiniFlink job = run("""
                adapter in: file(path = "in.csv") emits T, DeadLetter
                processor rules: "rules.epl"(timeField = time, maxDelay = 5 ms)
                adapter out: file(path = "out")
                adapter stragglers: file(path = "late")
                adapter rejects: file(path = "rejects")
                adapter archive: file(path = "archive")
                in[T] -> rules -> out
                in[T] -> archive
                in[DeadLetter] -> rejects
                rules[late] -> stragglers
                """, "create schema DeadLetter(text string, time long); select sum(x) as total from T");

        assertThat(lines("out")).containsExactly("{\"total\":2}", "{\"total\":3}", "{\"total\":11}");
        assertThat(lines("late")).containsExactly("{\"time\":80,\"k\":\"a\",\"x\":4}");
        assertThat(lines("rejects")).singleElement().asString().contains("101,a,oops");
        assertThat(lines("archive")).hasSize(4);
        assertThat(TaskCounters.of(job.id(), "stamp", "lateEvents")).containsExactly(1L);
    }

    @Test
    void withoutMaxDelayALateEventIsProcessedAtTheClocksTime() throws Exception {
        Files.writeString(folder.resolve("in.csv"), "time,k,x\n100,a,1\n80,b,2\n,c,3\n");

        run("""
                adapter in: file(path = "in.csv") emits T
                processor rules: "rules.epl"(timeField = time)
                adapter out: file(path = "out.csv")
                in -> rules -> out
                """, "select k, current_timestamp as now from T");

        assertThat(lines("out.csv")).containsExactly("k,now", "a,100", "b,100", "c,100");
    }

    @Test
    void aPojoGetsEveryEventInOrderAndItsFailureStopsNothing() throws Exception {
        Files.writeString(folder.resolve("in.csv"), "time,k,x\n3,c,0\n1,a,0\n2,b,13\n4,a,0\n");

        MiniFlink job = run("""
                adapter in: file(path = "in.csv") emits T
                pojo counting: dev.weir.flink.NetworkTest.Counting(from = "${FIRST}") emits T
                processor rules: "rules.epl"(timeField = time, maxDelay = 5 ms)
                pojo telling: dev.weir.flink.NetworkTest.Telling emits Line
                adapter out: file(path = "out.csv")
                in -> counting -> rules -> telling -> out
                """, """
                create schema Line(text string);
                @name('last') @Tag(name = 'n', value = 'v') select irstream x from T#unique(k)
                """);

        String from = "\"last{name=n, value=v}";
        assertThat(lines("out.csv"))
                .containsExactly("text", "hello", from + "+7\"", from + "+8\"", from + "+9\"", from + "-7\"");
        assertThat(TaskCounters.of(job.id(), "counting", "failures")).containsExactly(1L);
    }

    @Test
    void aChannelWithThreadsSpreadsAPojo() throws Exception {
        Files.writeString(
                folder.resolve("in.csv"),
                IntStream.range(0, 300)
                        .mapToObj(i -> i + ",k" + i % 50 + ",0\n")
                        .collect(Collectors.joining("", "time,k,x\n", "")));

        MiniFlink job = run("""
                adapter in: file(path = "in.csv") emits T
                channel lanes(capacity = 16, threads = 2, partitionBy = k)
                pojo counting: dev.weir.flink.NetworkTest.Counting(from = 0) emits T
                adapter out: file(path = "out")
                in -> lanes -> counting -> out
                """, "");

        assertThat(lines("out")).hasSize(300);
        assertThat(TaskCounters.of(job.id(), "counting", "events"))
                .hasSize(3)
                .allMatch(count -> count > 0 && count % 6 == 0);
    }

    @Test
    void processorsInARowShareTheClock() throws Exception {
        Files.writeString(folder.resolve("in.csv"), "time,k,x\n0,a,1\n10,b,2\n20,a,0\n2500,c,0\n");
        Files.writeString(folder.resolve("second.epl"), """
                create schema Big(time long, k string);
                select b.k as k, current_timestamp as now from pattern [every b=Big -> timer:interval(1 sec)]
                """);

        run("""
                adapter in: file(path = "in.csv") emits T
                processor rules: "rules.epl"(timeField = time)
                processor second: "second.epl"(timeField = time)
                adapter out: file(path = "out.csv")
                in -> rules
                rules[Big] -> second -> out
                """, "@name('Big') select time, k from T(x > 0)");

        assertThat(lines("out.csv")).containsExactly("k,now", "a,1000", "b,1010");
    }

    @Test
    void aLimitOnDriftKeepsAFastInputFromRunningAhead() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String slow = broker.newTopic("slow", 1);
        String fast = broker.newTopic("fast", 1);
        broker.send(slow, List.of("1000,slow,0"));
        broker.send(fast, List.of("9000,fast,0"));
        options.put("weir.max-drift", "1s");

        try (MiniFlink job = start("""
                adapter in: kafka(servers = "%s", topic = ["%s", "%s"], format = csv) emits T
                processor rules: "rules.epl"(timeField = time)
                pojo out: dev.weir.flink.Projects.Listener(name = "%s")
                in -> rules -> out
                """.formatted(broker.servers(), slow, fast, listener), "select time from T")) {
            job.await(
                    () -> TaskCounters.of(job.id(), "Source: in: " + fast, "watermarkAlignmentDrift"),
                    List.of(7_000L)::equals);
            broker.send(fast, List.of("9900,fast,0"));
            broker.send(slow, List.of("9500,slow,0"));
            assertThat(job.await(() -> Projects.heardBy(listener), heard -> heard.size() == 2))
                    .containsExactly("{\"time\":1000}", "{\"time\":9000}");
        }
    }

    @Test
    void theClockRunsOnWhenEveryPartitionIsIdle() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String topic = broker.newTopic("orders", 3);
        try (KafkaProducer<String, String> producer = broker.producer()) {
            producer.send(new ProducerRecord<>(topic, 1, "a", "1000,,1"));
        }

        try (MiniFlink job = start("""
                adapter in: kafka(servers = "%s", topic = "%s", format = csv, key = k) emits T
                processor rules: "rules.epl"(timeField = time, maxDelay = 50 ms, idleAfter = 300 ms)
                pojo out: dev.weir.flink.Projects.Listener(name = "%s")
                in -> rules -> out
                """.formatted(broker.servers(), topic, listener), """
                select t.k as k, current_timestamp as now from pattern [every t=T -> timer:interval(1 sec) and not T(k = t.k)]
                """)) {
            assertThat(job.await(() -> Projects.heardBy(listener), heard -> !heard.isEmpty()))
                    .containsExactly("{\"k\":\"a\",\"now\":2000}");
        }
    }

    @Test
    void theWallClockRunsWithoutEventsOverTls() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String topic = broker.newTopic("quiet", 2);
        Certificates certificates = new Certificates(folder);
        long beforeMs = System.currentTimeMillis();

        try (MiniFlink job = start(
                """
                adapter in: kafka(servers = "%s", topic = "%s", %s, user = "%s", password = "%s") emits T
                processor rules: "rules.epl"
                pojo out: dev.weir.flink.Projects.Listener(name = "%s")
                in -> rules -> out
                """.formatted(
                                broker.secureServers(),
                                topic,
                                certificates.trustSetting(),
                                KafkaBroker.USER,
                                KafkaBroker.PASSWORD,
                                listener),
                """
                select current_timestamp >= %d as now from pattern [timer:interval(100 msec)];
                select x from T;
                """.formatted(beforeMs))) {
            job.await(() -> Projects.heardBy(listener), List.of("{\"now\":true}")::equals);
            broker.send(topic, List.of("{\"x\": 5}"));
            job.await(() -> Projects.heardBy(listener), List.of("{\"now\":true}", "{\"x\":5}")::equals);
        }
    }

    @Test
    void aVariableWithoutAValueIsNamed() {
        assertThatThrownBy(() -> start("""
                        adapter in: file(path = "${WEIR_TEST_INPUT}") emits T
                        """, ""))
                .isInstanceOf(JobException.class)
                .hasMessageStartingWith("in: WEIR_TEST_INPUT is set neither in the job's --set arguments");
    }

    private MiniFlink start(String network, String rules) throws Exception {
        return MiniFlink.start(
                Projects.job(folder, network, SCHEMA + rules),
                new JobOptions(folder.toString(), Map.of("FIRST", "7")),
                3,
                options);
    }

    private MiniFlink run(String network, String rules) throws Exception {
        MiniFlink job = start(network, rules);
        job.awaitEnd();
        return job;
    }

    private List<String> lines(String output) throws Exception {
        return Projects.linesIn(folder.resolve(output));
    }
}
