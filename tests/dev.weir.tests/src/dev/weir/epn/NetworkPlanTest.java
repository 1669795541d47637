package dev.weir.epn;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.epl.Diagnostic;
import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.LatencyBudget;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.NetworkSettings;
import dev.weir.plan.network.PojoPlan;
import dev.weir.plan.network.ProcessorPlan;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkPlanTest {
    private static @Nullable NetworkFixture project;

    @BeforeAll
    static void createProject(@TempDir Path folder) {
        project = new NetworkFixture(folder);
    }

    private static NetworkAnalysis analyze(String text) {
        return requireNonNull(project).analyze(NetworkFixture.NODES + text);
    }

    private static NetworkPlan plan(String text) {
        NetworkAnalysis analysis = analyze(text);
        assertThat(analysis.diagnostics()).noneMatch(Diagnostic::isError);
        return analysis.plan().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules -> out                                | big:big all:Tick
            rules[big] -> out rules[feeder] -> out      | big:big feeder:Cheap
            rules[Cheap] -> out                         | feeder:Cheap
            rules[@tag] -> out                          | big:big
            rules[@Tag(value = "metals"), all] -> out   | big:big all:Tick
            channel c rules -> c[Tick] -> out           | all:Tick
            """)
    void resolvesWhatAConnectionCarries(String wires, String flows) {
        assertThat(plan(wires).connectionsTo("out"))
                .singleElement()
                .extracting(link -> link.flows().stream()
                        .map(flow -> flow.statement() + ":" + flow.type())
                        .collect(joining(" ")))
                .isEqualTo(flows);
    }

    @Test
    void carriesEverySetting() {
        NetworkPlan plan = plan("""
                network App(stateLimit = 2 MB, stepBudget = 7, stuckAfter = 3 sec)
                properties "site.properties"
                export channel c(capacity = 8, threads = 2, partitionBy = symbol, whenFull = dropOldest)
                import channel up: `my.app`.ticks emits Tick
                processor split: "rules.epl"(partitions = 4, partitionBy = symbol)
                pojo p: app.Sink(every = "${EVERY:5}")
                feed -> c -> split[big] -> p
                up -> c
                budget feed -> p: p99.9 < 200 us
                """);
        EventType tick = ((AdapterPlan) plan.nodes().getFirst()).emits().getFirst();

        assertThat(plan.name()).isEqualTo("App");
        assertThat(plan.settings()).isEqualTo(new NetworkSettings(false, 2 << 20, 7, 3000, 0, 0, 0));
        assertThat(plan.propertyFiles()).containsExactly("site.properties");
        assertThat(plan.budgets()).containsExactly(new LatencyBudget("feed", "p", 99.9, 200_000));
        assertThat(plan.node("c"))
                .contains(new ChannelPlan(
                        "c", 8, 2, "symbol", ChannelPlan.WhenFull.DROP_OLDEST, true, null, List.of(tick), null));
        assertThat(((ChannelPlan) plan.node("up").orElseThrow()).imported())
                .isEqualTo(new ChannelPlan.Import("my.app", "ticks", List.of(tick)));
        assertThat((ProcessorPlan) plan.node("split").orElseThrow())
                .extracting(ProcessorPlan::file, ProcessorPlan::partitions, ProcessorPlan::partitionBy)
                .containsExactly("rules.epl", 4, "symbol");
        assertThat(plan.node("p")).contains(new PojoPlan("p", "app.Sink", Map.of("every", "${EVERY:5}"), List.of()));
    }

    @Test
    void runsOneModuleWithDifferentParameters() {
        NetworkPlan plan = plan("""
                processor a: "limit.epl" with (symbols = ["AU", "AG"])
                processor b: "limit.epl" with (symbols = ["CL"])
                """);

        assertThat(plan.node("a").orElseThrow().toString())
                .contains("=AU", "=AG")
                .doesNotContain("=CL");
        assertThat(plan.node("b").orElseThrow().toString()).contains("=CL").doesNotContain("=AU", "=AG");
    }

    @Test
    void marksTheBackEdgeOfACycleThroughAQueue() {
        NetworkPlan plan = plan("channel back(capacity = 4) feed -> back -> rules[all] -> back");

        assertThat(plan.connections())
                .filteredOn(Connection::closesCycle)
                .extracting(Connection::from)
                .containsExactly("rules");
    }

    @Test
    void givesAProcessorOnlyTheTypesThatItReads() {
        NetworkPlan plan =
                plan("channel c processor p: \"limit.epl\" with (symbols = [A]) rules[big, Cheap] -> c -> p");

        assertThat(plan.connectionsTo("p").getFirst().types())
                .extracting(EventType::name)
                .containsExactly("Cheap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void makesABareModuleAOneProcessorNetwork(String charset, @TempDir Path folder) throws IOException {
        Path file = Files.write(
                folder.resolve("my-rules.epl"), "create schema Café(a int);".getBytes(Charset.forName(charset)));

        NetworkPlan plan = Networks.compile(file).plan().orElseThrow();

        assertThat(plan.name()).isEqualTo("my-rules");
        assertThat(plan.nodes())
                .singleElement()
                .isInstanceOfSatisfying(
                        ProcessorPlan.class,
                        processor ->
                                assertThat(processor.module().eventType("Café")).isPresent());
    }

    @Test
    void runsAModuleTogetherWithThoseThatItUses(@TempDir Path folder) {
        TestFiles.write(folder, "base.epl", "module base; create schema T(a int); create window W#length(2) as T;");
        TestFiles.write(folder, "top.epl", "uses base; @Name('n') select count(*) from W;");

        assertThat(Networks.compile(folder).plan().orElseThrow().nodes())
                .singleElement()
                .isInstanceOfSatisfying(
                        ProcessorPlan.class,
                        processor -> assertThat(processor.module().statements())
                                .extracting(statement -> statement.name())
                                .contains("W", "n"));
    }

    @Test
    void judgesAConnectionBeforeItIsDrawn() {
        NetworkAnalysis network = analyze("""
                pojo sink: app.Sink(every = 1)
                adapter news: tcp(port = 2) emits News
                adapter fresh: tcp(port = 3)
                channel c
                c -> sink
                rules[Cheap] -> out
                """);

        assertThat(WiringRules.check(network, "feed", "c").allowed()).isTrue();
        assertThat(WiringRules.check(network, "fresh", "rules").allowed()).isTrue();
        assertThat(WiringRules.check(network, "news", "c").reason())
                .startsWith("sink has no method that accepts News.");
        assertThat(WiringRules.check(network, "c", "sink").reason()).isEqualTo("c is already connected to sink.");
        assertThat(WiringRules.check(network, "rules", "rules").code()).isEqualTo(NetworkCode.SYNCHRONOUS_CYCLE);
        assertThat(WiringRules.check(network, "rules", "sink").allowed()).isTrue();
        assertThat(WiringRules.checkMove(network, "rules", "out", "rules", "sink")
                        .reason())
                .startsWith("sink has no method that accepts Cheap.");
    }
}
