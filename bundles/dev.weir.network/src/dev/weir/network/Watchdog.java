package dev.weir.network;

import com.sun.management.ThreadMXBean;
import dev.weir.api.admin.StatementCounters;
import dev.weir.latency.report.Durations;
import dev.weir.network.journal.Entry;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for a POJO that is stuck and for state past the limit. Called about once a second, from one thread. */
final class Watchdog {
    private static final long DEFAULT_STUCK_AFTER_MS = 30_000;
    private static final int DEFAULT_SHARE_OF_HEAP = 4;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Site site;
    private Set<Passage.Call> reported = Set.of();
    private long allocatedAtSizing;
    private long heldAtSizing;

    Watchdog(Site site) {
        this.site = site;
    }

    /** Reports each newly stuck POJO with its stack, and returns the reason to suspend the application. */
    Optional<String> findStuckPojo() {
        Set<Passage.Call> stuck = stuckCalls();
        Optional<String> reason = Optional.empty();
        for (Passage.Call call : stuck) {
            if (!reported.contains(call)) {
                String message = "'%s' is stuck: one event has held it for more than %s, on the thread %s."
                        .formatted(
                                call.pojo(),
                                Durations.format(limitNs()),
                                call.thread().getName());
                site.faults.announce(call.pojo(), null, message, call.thread().getStackTrace());
                reason = Optional.of(message);
            }
        }
        reported = stuck;
        return reason;
    }

    /** Gives stuck POJOs the chance to let go, before a redeployment or a stop waits for them. */
    void interruptStuckPojos() {
        Set<Passage.Call> stuck = stuckCalls();
        site.passages.forEach(passage -> passage.interruptIfIn(stuck));
    }

    private Set<Passage.Call> stuckCalls() {
        long nowNs = System.nanoTime();
        return site.passages.stream()
                .flatMap(passage -> Stream.ofNullable(passage.call()))
                .filter(call -> site.surroundings.watchesPojos() && nowNs - call.sinceNs() > limitNs())
                .collect(Collectors.toSet());
    }

    private long limitNs() {
        long limitMs = site.graph().release().plan().settings().stuckAfterMs();
        return TimeUnit.MILLISECONDS.toNanos(limitMs > 0 ? limitMs : DEFAULT_STUCK_AFTER_MS);
    }

    /** If the running statements together hold too much, stops the one that holds most. */
    void enforceStateLimit() {
        record Held(ProcessorNode processor, String statement, long bytes) {}
        Graph graph = site.graph();
        long configured = graph.release().plan().settings().stateLimitBytes();
        long limit = configured > 0 ? configured : Runtime.getRuntime().maxMemory() / DEFAULT_SHARE_OF_HEAP;
        // Sizing holds the events up. State cannot have grown by much more than the JVM has allocated meanwhile.
        long allocated = THREADS.getTotalThreadAllocatedBytes();
        if (allocated >= 0 && allocated - allocatedAtSizing < (limit - heldAtSizing) / 2) {
            return;
        }
        List<Held> running = graph.nodes(ProcessorNode.class).stream()
                .flatMap(processor -> processor.statements().stream()
                        .filter(StatementCounters::enabled)
                        .map(statement -> new Held(processor, statement.name(), statement.stateBytes())))
                .toList();
        allocatedAtSizing = allocated;
        heldAtSizing = running.stream().mapToLong(Held::bytes).sum();
        if (heldAtSizing > limit) {
            Held most = Collections.max(running, Comparator.comparingLong(Held::bytes));
            stop(
                    most.processor,
                    most.statement,
                    String.format(
                            Locale.ROOT,
                            "Statement '%s' was stopped: it holds %,d bytes, and the application's state limit is %,d."
                                    + " Bound its window, or raise stateLimit.",
                            most.statement,
                            most.bytes,
                            limit));
        }
    }

    /** In a durable application that takes a record, so that a replay stops the statement at the same event. */
    private void stop(ProcessorNode processor, String statement, String reason) {
        Durability durability = processor.graph.durability();
        if (durability == null) {
            processor.stop(statement, reason);
        } else if (durability.refusal().isEmpty() && site.gate.tryEnter()) {
            try {
                if (processor.graph == site.graph()) {
                    durability.submit(new Entry.Switched(processor.name(), statement, reason));
                }
            } finally {
                site.gate.leave();
            }
        }
    }
}
