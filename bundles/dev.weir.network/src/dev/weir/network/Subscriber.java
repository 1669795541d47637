package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Carries another application's events into an imported channel. They cross as maps and on a thread of their own, so
 * that the two applications share neither classes nor fate: a slow subscriber pushes back, but one that is suspended,
 * or takes nothing for ten seconds, only loses events, and counts them.
 *
 * <p>One that a deployment starts beside its namesake takes that one's place in a single step, when that stops. So no
 * event goes to both, or to neither.
 */
final class Subscriber implements Adapter {
    private static final int CAPACITY = 4_096;
    private static final long POLL_MS = 20;

    private final AdapterHost host;
    private final List<Subscriber> registry;
    private final List<String> types;
    private final BlockingQueue<Crossing> queue = new ArrayBlockingQueue<>(CAPACITY);
    private final AtomicInteger offering = new AtomicInteger();
    private volatile boolean stopping;
    private volatile boolean givenUp;
    private @Nullable Thread thread;

    /** Guarded by the registry. */
    private @Nullable Subscriber successor;

    private record Crossing(int type, Map<String, @Nullable Object> values, long startNs) {}

    Subscriber(AdapterHost host, String application, String channel) {
        this.host = host;
        registry = host.site().surroundings.exchange().subscribersOf(application, channel);
        types = host.emittedTypes().stream().map(EventType::name).toList();
    }

    @Override
    public void start(AdapterContext context) {
        thread = context.startThread("subscription", this::pump);
        synchronized (registry) {
            registry.stream()
                    .filter(other -> other.host.site() == host.site()
                            && other.host.name().equals(host.name()))
                    .findFirst()
                    .ifPresentOrElse(namesake -> namesake.successor = this, () -> registry.add(this));
        }
    }

    /** On the publisher's thread, which may have found this subscriber just before it left the registry. */
    void offer(String typeName, Row event, long startNs) {
        offering.incrementAndGet();
        try {
            if (stopping) {
                passOn(typeName, event, startNs);
            } else if (types.contains(typeName)) {
                enqueue(new Crossing(types.indexOf(typeName), event.toMap(), startNs));
            }
        } finally {
            offering.decrementAndGet();
        }
    }

    private void passOn(String typeName, Row event, long startNs) {
        Subscriber next;
        synchronized (registry) {
            next = successor;
        }
        if (next != null) {
            next.offer(typeName, event, startNs);
        }
    }

    private void enqueue(Crossing crossing) {
        AtomicBoolean taken = new AtomicBoolean();
        Waiting.until(
                () -> {
                    taken.set(queue.offer(crossing));
                    return taken.get() || givenUp || host.site().gate.isSuspended();
                },
                Waiting.PATIENCE);
        givenUp = !taken.get();
        if (!taken.get()) {
            host.countDrop();
        }
    }

    private void pump() {
        try (Outlet outlet = host.openOutlet()) {
            while (!stopping || offering.get() > 0 || !queue.isEmpty()) {
                Crossing crossing = queue.poll(POLL_MS, TimeUnit.MILLISECONDS);
                if (crossing != null) {
                    givenUp = false;
                    deliver(outlet, crossing);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void deliver(Outlet outlet, Crossing crossing) {
        outlet.begin(crossing.startNs);
        try {
            outlet.row(crossing.type).fill(crossing.values);
            outlet.send();
        } catch (IllegalArgumentException e) {
            host.reportError("An event does not fit " + types.get(crossing.type) + ": " + e.getMessage());
        } finally {
            outlet.end();
        }
    }

    @Override
    public void stop() {
        synchronized (registry) {
            Subscriber next = successor;
            if (next == null || next.stopping) {
                registry.remove(this);
            } else {
                registry.replaceAll(each -> each == this ? next : each);
            }
            stopping = true;
        }
        if (thread != null) {
            Waiting.forEnd(thread);
        }
    }
}
