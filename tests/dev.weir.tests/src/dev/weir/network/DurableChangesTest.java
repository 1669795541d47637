package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.journal.SimulatedDisk;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Deployments of a durable application, and statements that are switched off, as a recovery meets them again. */
class DurableChangesTest extends DurableTestBase {
    @Test
    void replaysEachVersionOverItsOwnRecords() {
        network.deploy(STRAIGHT, TOTAL);
        network.send(1, 2);
        StateChanges changes =
                network.deploy(STRAIGHT, TOTAL + "@Name('count') select count(*) * 100 as total from Tick;");
        assertThat(changes.kept()).containsExactly("total");
        network.send(3);
        end(running -> running);
        for (Path snapshot : files(".snapshot")) {
            disk.flip(snapshot, 40);
        }
        network.recover();
        network.send(4);
        assertThat(delivered("total")).containsExactly(1L, 3L, 6L, 100L, 10L, 200L);
        assertThat(warnings()).contains(".snapshot is damaged at offset 32", "the whole journal takes its place");
    }

    @Test
    void aDeploymentThatFailsLeavesNoTrace() throws IOException {
        network.deploy(STRAIGHT, TOTAL);
        network.send(1);
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String clashing = STRAIGHT.replace("port = 0", "port = " + taken.getLocalPort());
            assertThatThrownBy(() -> network.deploy(clashing, "select 0L as total from Tick;"))
                    .hasMessageContaining("Cannot start feed");
        }
        network.send(2);
        crash();
        network.send(3);
        assertThat(delivered("total")).containsExactly(1L, 3L, 6L);
    }

    @Test
    void anotherVersionCanTakeOverFromTheJournal() {
        network.deploy(STRAIGHT, TOTAL);
        network.send(1, 2);
        end(SimulatedDisk::kill);
        assertThat(network.deploy(STRAIGHT, TOTAL + "@Name('none') select 0L as total from Tick(n < 0);")
                        .kept())
                .containsExactly("total");
        network.send(3);
        assertThat(delivered("total")).containsExactly(1L, 3L, 6L);
    }

    @Test
    void becomingDurableKeepsTheStateAndTheStateSurvives() throws IOException {
        network.deploy(NetworkTestBase.STRAIGHT, TOTAL);
        network.send(5);
        delivered.clear();
        network.deploy(STRAIGHT, TOTAL);
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 1);
        }
        Await.until(() -> delivered.size() == 1);
        crash();
        network.send(2);
        assertThat(delivered("total")).containsExactly(6L, 8L);
    }

    @Test
    void aStatementIsOffForTheSameEventsInAReplay() {
        network.deploy(STRAIGHT, TOTAL);
        network.send(1);
        network.application.setEnabled("total", false);
        network.send(10);
        crash();
        assertThat(network.application.switchedOff()).containsExactly("rules.total");
        restart();
        network.send(100);
        network.application.setEnabled("total", true);
        network.send(2);
        assertThat(delivered("total")).containsExactly(1L, 3L);
    }

    @Test
    void aStatementPastTheStateLimitStopsAtTheSameEventInAReplay() {
        network.deploy(
                STRAIGHT.replace("1 day", "1 day, stateLimit = 1 KB"),
                "@Name('hoard') select count(*) as total, last(*) as held from Tick#keepall having count(*) % 500 = 0;");
        network.send(LongStream.range(0, 500).toArray());
        Await.until(() -> {
            network.application.inspect();
            return warnings().contains("Statement 'hoard' was stopped");
        });
        network.send(LongStream.range(0, 500).toArray());
        crash();
        network.application.setEnabled("hoard", true);
        network.send(LongStream.range(0, 500).toArray());
        assertThat(delivered("total")).containsExactly(500L, 1000L);
    }

    @Test
    void aDeploymentFreesAStuckPojoAndLosesNoLaterEvent() throws IOException {
        script("stick", (event, origin, emitter) -> new CountDownLatch(origin.sequence() == 1 ? 1 : 0).await());
        network.deploy(
                STRAIGHT.replace("1 day", "1 day, stuckAfter = 20 ms")
                        + "pojo slow: Sink(script = stick)\nfeed -> slow",
                TOTAL);
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 1, 2);
        }
        Await.until(() -> {
            network.application.inspect();
            return network.status().state() == ApplicationStatus.State.SUSPENDED;
        });
        network.deploy(STRAIGHT, TOTAL);
        network.send(3);
        assertThat(delivered("total")).containsExactly(1L, 3L, 6L);
    }
}
