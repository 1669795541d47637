package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.api.admin.StatementCounters;
import dev.weir.api.admin.TailedEvent;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProcessorTest extends NetworkTestBase {
    private StatementCounters statement(String name) {
        return network.node("rules").statements().stream()
                .filter(statement -> statement.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aRuleThatThrowsSkipsThatEventOnly() {
        network.deploy(STRAIGHT, """
                @Name('picky') select Functions.refuse(n, 2) as n from Tick;
                @Name('easy') select n * 10 as n from Tick;
                """);
        network.send(1, 2, 3);
        assertThat(network.column("n")).containsExactly(1L, 10L, 20L, 3L, 30L);
        assertThat(network.status().faults()).singleElement().satisfies(fault -> {
            assertThat(fault.statement()).isEqualTo("picky");
            assertThat(fault.message()).contains("cannot take 2");
        });
    }

    @Test
    void aRuleThatFeedsItselfIsStoppedAndTheOthersCarryOn() {
        network.deploy("network Test(stepBudget = 100)\n" + STRAIGHT, """
                @Name('loop') insert into Tick select key, n + 1 as n from Tick(n >= 10);
                @Name('small') select n from Tick(n < 10);
                """);
        network.send(10, 1, 10, 2);
        assertThat(network.column("n")).containsExactly(1L, 2L);
        assertThat(statement("loop").enabled()).isFalse();
        assertThat(statement("loop").reason()).contains("'loop'", "was stopped");
    }

    @Test
    void theStatementThatOutgrowsTheStateLimitIsStopped() {
        network.deploy("network Test(stateLimit = 10 KB)\n" + STRAIGHT, """
                @Name('hoarder') select n, count(*) as held from Tick#keepall having count(*) < 0;
                @Name('modest') select sum(n) as n from Tick#length(2);
                """);
        network.send(LongStream.range(0, 2_000).toArray());
        network.application.inspect();
        network.application.inspect();
        long held = statement("hoarder").stateRows();
        network.send(1);
        assertThat(statement("hoarder").reason()).contains("'hoarder' was stopped", "state limit");
        assertThat(statement("hoarder").stateRows()).isEqualTo(held);
        assertThat(network.kept).hasSize(2_001);
    }

    @Test
    void aStatementStaysOffThroughARedeploymentUntilSwitchedOn() {
        Release release =
                network.compile(STRAIGHT, "@Name('a') select n from Tick; @Name('b') select -n as n from Tick;");
        network.deploy(release);
        network.application.setEnabled("a", false);
        network.send(1);
        network.deploy(release);
        network.send(2);
        network.application.setEnabled("rules.a", true);
        network.send(3);
        assertThat(network.column("n")).containsExactly(-1L, -2L, 3L, -3L);
    }

    @Test
    void timersFireWithNoEventToPromptThem() {
        network.deploy(STRAIGHT, "select a.n as n from pattern [every a=Tick -> timer:interval(20 msec)];");
        network.send(4);
        Await.equal(() -> network.column("n"), List.of(4L));
    }

    @Test
    void aPropertyCanDriveTheClock() {
        Release release = network.compile(
                STRAIGHT.replace("\"rules.epl\"", "\"rules.epl\"(timeField = n)"),
                "@Name('recent') select count(*) as recent from Tick#time(10 sec) ;");
        network.deploy(release);
        network.send(1_700_000_000_000L, 1_700_000_005_000L);
        network.deploy(release);
        network.send(1_700_000_012_000L);
        assertThat(network.column("recent")).containsExactly(1L, 2L, 1L, 2L);
    }

    @Test
    void processorsInARowPassDerivedEventsOn() {
        network.deploy(FEED + """
                processor first: "rules.epl"
                processor second: "rules.epl"
                pojo sink: Sink
                feed -> first
                first[Doubled] -> second
                second[plus] -> sink
                """, """
                create schema Doubled(n long);
                insert into Doubled select n * 2 as n from Tick;
                @Name('plus') select n + 1 as n from Doubled;
                """);
        network.send(1, 2);
        assertThat(network.column("n")).containsExactly(3L, 5L);
    }

    @Test
    void aSuspendedApplicationHoldsEventsBackAndLosesNone() throws IOException {
        network.deploy(STRAIGHT, "select n from Tick;");
        network.application.suspend();
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 1, 2);
            Await.equal(
                    () -> Thread.getAllStackTraces().keySet().stream()
                            .anyMatch(t ->
                                    t.getName().equals("weir-test-feed-1") && t.getState() == Thread.State.WAITING),
                    true);
            assertThat(network.kept).isEmpty();
            assertThatThrownBy(() -> network.send(3))
                    .hasMessage("'test' is suspended. Resume it with 'weir resume test'.");
            network.application.resume();
            Await.equal(() -> network.column("n"), List.of(1L, 2L));
        }
    }

    @Test
    void aFollowerSeesAnUnwiredStatementAcrossARedeploymentAndCountsWhatItMisses() {
        Release release = network.compile(
                STRAIGHT, "@Name('inner') insert into Big select n from Tick; select n from Big(n < 0);");
        network.deploy(release);
        try (Tap tap = network.application.follow("inner")) {
            network.deploy(release);
            network.send(LongStream.range(0, 70_000).toArray());
            long seen = Stream.generate(tap::poll).takeWhile(Objects::nonNull).count();
            network.send(1);
            TailedEvent next = tap.poll();
            assertThat(next.skipped()).isPositive().isEqualTo(70_000 - seen);
            assertThat(next.row()).isEqualTo(Map.of("n", 1L));
        }
    }
}
