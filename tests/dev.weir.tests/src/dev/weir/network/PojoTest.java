package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.Fault;
import dev.weir.api.pojo.Emitter;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class PojoTest extends NetworkTestBase {
    private static final String TYPED = FEED + """
            processor rules: "rules.epl"
            pojo typed: Typed(size = "${SIZE:3}", pause = 250 ms, side = SELL, names = ["a", "b"], file = "out.txt",
                              pin = "${PIN}")
            feed -> rules -> typed
            """;

    @Test
    void getsItsSettingsAndEachEventInTheFormThatItAsksFor() {
        network.variables.put("PIN", "4711x");
        network.deploy(TYPED, """
                @Name('sum') select key, sum(n) as total, n from Tick;
                @Name('plain') select n from Tick;
                """);
        network.send(5);
        assertThat(network.happenings)
                .containsExactly(
                        "[3, PT0.25S, SELL, [a, b], test, 0.5, 4711x]", "record Total[key=k5, total=5.0]", "map {n=5}");
    }

    @Test
    void aSecretAppearsNowhere() {
        network.variables.put("PIN", "4711x");
        network.deploy(TYPED.replace("${PIN}", "pre-${PIN}"), "@Name('leak') select n from Tick;");
        network.send(1);
        assertThat(network.node("typed").settings())
                .containsEntry("pin", "******")
                .containsEntry("size", "${SIZE:3}");
        assertThat(network.status().faults().getFirst().message()).endsWith("cannot log in with ******");
        assertThat(network.status() + " " + network.log).doesNotContain("4711x");
    }

    @Test
    void aMissingOrWrongVariableIsNamedWithoutItsValue() {
        assertThatThrownBy(() -> network.deploy(TYPED, "select n from Tick;"))
                .hasMessage("typed: PIN is set neither in the server's environment nor in a properties file."
                        + " Set it, or give a default: ${PIN:value}.");
        network.variables.putAll(Map.of("PIN", "1", "SIZE", "large"));
        assertThatThrownBy(() -> network.deploy(TYPED, "select n from Tick;"))
                .hasMessage("typed: 'size' must be a whole number.");
    }

    @Test
    void outputIsWiredByAnnotationAndCarriesItsOriginThroughAQueue() {
        network.script(
                "origin",
                (event, origin, emitter) -> network.note(origin.statement() + " " + origin.annotation("Tag") + " "
                        + origin.isRemoval() + " " + event.get("n")));
        network.deploy(FEED + """
                processor rules: "rules.epl"
                channel c(capacity = 8)
                pojo sink: Sink(script = origin)
                feed -> rules
                rules[@Tag] -> c -> sink
                """, """
                @Name('tagged') @Tag(name = 'desk', value = 'metals') select irstream n from Tick#length(1);
                @Name('other') select n from Tick;
                """);
        network.send(1, 2);
        String origin = "tagged {name=desk, value=metals} ";
        assertThat(network.happenings)
                .containsExactly("start origin", origin + "false 1", origin + "false 2", origin + "true 1");
    }

    @Test
    void anExceptionIsReportedWithItsEventAndStopsNothing() {
        network.script("keep", (event, origin, emitter) -> network.note("got " + 6 / event.getLong("n")));
        network.deploy(STRAIGHT, "@Name('all') select n from Tick;");
        network.send(2, 0, 3);
        assertThat(network.happenings).endsWith("got 3", "got 2");
        assertThat(network.node("sink").errors()).isEqualTo(1);
        Fault fault = network.status().faults().getFirst();
        assertThat(List.of(fault.node(), fault.statement(), fault.message()))
                .containsExactly("sink", "all", "java.lang.ArithmeticException: / by zero");
        assertThat(fault.event()).endsWith("{n=0}");
        assertThat(fault.stack().getLast()).contains("Sink.onEvent");
    }

    @Test
    void aFloodOfErrorsIsCountedButNotLogged() {
        network.script("keep", (event, origin, emitter) -> {
            throw new IOException("no");
        });
        network.deploy(STRAIGHT, "select n from Tick;");
        network.send(new long[1_000]);
        assertThat(network.node("sink").errors()).isEqualTo(1_000);
        assertThat(network.log).hasSizeLessThan(50);
    }

    @Test
    void emitsWhileStartingReceivingAndStoppingAndFromItsOwnThread() throws Exception {
        CompletableFuture<Emitter> handed = new CompletableFuture<>();
        network.script("twice", (event, origin, emitter) -> {
            handed.complete(emitter);
            emitter.emit("Tick", Map.of("n", 2 * event.getLong("n")));
        });
        network.deploy(FEED + """
                pojo sink: Sink
                pojo relay: Relay(script = twice, greets = true) emits Tick
                feed -> relay -> sink
                """, "");
        Await.equal(() -> network.column("n"), List.of(-1L));
        network.send(21);
        handed.get().emit(Map.of("n", 7));
        assertThatThrownBy(() -> handed.get().emit("Other", Map.of()))
                .hasMessage("'relay' does not emit Other. List the type after 'emits'.");
        network.close();
        assertThat(network.column("n")).containsExactly(-1L, 42L, 7L, -2L);
        assertThat(network.happenings).containsExactly("start keep", "stop keep");
    }

    @Test
    void aStuckPojoIsReportedWithItsStackAndARedeploymentFreesIt() throws IOException {
        network.script("hang", (event, origin, emitter) -> new CountDownLatch(1).await());
        String limited = "network Test(stuckAfter = 50 ms)\n" + STRAIGHT;
        network.deploy(limited.replace("Sink", "Sink(script = hang)"), "select n from Tick;");
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 1);
            ApplicationStatus status = Await.value(
                    () -> {
                        network.application.inspect();
                        return network.status();
                    },
                    found -> found.state() == ApplicationStatus.State.SUSPENDED);
            assertThat(status.reason()).startsWith("'sink' is stuck: one event has held it for more than 50.0 ms");
            assertThat(status.faults().getFirst().stack().getLast()).contains("Sink.onEvent");

            network.deploy(STRAIGHT, "select n from Tick;");
            TestNetwork.write(socket, 2);
            Await.equal(() -> network.column("n"), List.of(2L));
        }
    }
}
