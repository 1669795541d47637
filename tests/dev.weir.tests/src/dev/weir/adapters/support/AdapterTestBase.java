package dev.weir.adapters.support;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.latency.Stalls;
import dev.weir.network.Exchange;
import dev.weir.network.NetworkTestBase;
import dev.weir.network.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;

/** For tests of an adapter with a peer, which is often a second application. */
public abstract class AdapterTestBase extends NetworkTestBase {
    protected static final String DEAD_LETTERS = "create schema DeadLetter(source string, reason string, text string);";

    private final List<TestNetwork> others = new ArrayList<>();
    private final CountDownLatch released = new CountDownLatch(1);

    protected AdapterTestBase() {}

    @AfterEach
    protected final void stopApplications() {
        release();
        others.forEach(TestNetwork::close);
        network.close();
    }

    /** Another application, which is stopped after the test. */
    protected final TestNetwork application(String name) {
        TestNetwork other = new TestNetwork(folder, name, new Exchange(), new Stalls(), List.of());
        others.add(other);
        return other;
    }

    /** Deploys an adapter called {@code in}, whose events are kept. */
    protected static TestNetwork receive(TestNetwork receiver, String adapter, String rules) {
        receiver.deploy("adapter in: %s\npojo sink: Sink\nin -> sink".formatted(adapter), rules);
        return receiver;
    }

    /** Deploys an application whose ticks go to an adapter called {@code out}. */
    protected final TestNetwork sender(String adapter) {
        TestNetwork sender = application("sender" + others.size());
        sender.deploy(FEED + "adapter out: %s\nfeed -> out".formatted(adapter), "");
        return sender;
    }

    /** Makes the sink wait for {@link #release} before it keeps a tick with this number or a higher one. */
    protected final void holdSinkAt(long n) {
        network.script("keep", (event, origin, emitter) -> {
            if (event.getLong("n") >= n) {
                released.await();
            }
            network.kept.add(event.retain());
        });
    }

    protected final void release() {
        released.countDown();
    }

    /** Sends ticks from 0 on, ten at a time, until ten after the condition holds. Completes with their count. */
    protected static CompletableFuture<Long> stream(TestNetwork sender, CompletableFuture<?> until) {
        return CompletableFuture.supplyAsync(
                () -> {
                    long sent = 0;
                    for (boolean last = false; !last; sent += 10) {
                        last = until.isDone();
                        sender.send(LongStream.range(sent, sent + 10).toArray());
                    }
                    return sent;
                },
                work -> Thread.ofPlatform().daemon().start(work));
    }

    protected static List<Long> numbers(long from, long to) {
        return LongStream.range(from, to).boxed().toList();
    }

    protected static List<String> awaitEvents(TestNetwork receiver, int count) {
        Await.value(receiver.kept::size, size -> size >= count);
        return List.copyOf(receiver.kept).stream().map(Object::toString).toList();
    }

    protected static String awaitStatus(TestNetwork application, String node, String part) {
        return Await.value(() -> application.node(node).detail(), detail -> detail.contains(part));
    }

    protected final void assertRefused(String network, String reason) {
        assertThatThrownBy(() -> this.network.deploy(network, "")).hasMessageContaining(reason);
    }
}
