package dev.weir.network;

import dev.weir.engine.StatementProbe;
import dev.weir.latency.Journey;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Times the statements that traced events visit in one engine: as hops of their journeys, and as totals from which each
 * statement's share of the time is estimated. Written under the partition's lock, and read from any thread.
 */
final class StatementTimer implements StatementProbe {
    private final Map<String, AtomicLong> totalsNs = new ConcurrentHashMap<>();
    private final Supplier<Journey> journey;
    private @Nullable AtomicLong running;
    private long sinceNs;

    StatementTimer(Supplier<Journey> journey) {
        this.journey = journey;
    }

    @Override
    public void enter(String statement) {
        pause();
        running = totalsNs.computeIfAbsent(statement, name -> new AtomicLong());
        journey.get().enterStatement(statement, sinceNs);
    }

    @Override
    public void exit(String statement) {
        pause();
        running = null;
    }

    /** Books the time so far. Call it before a row goes downstream, which is not the statement's time. */
    void pause() {
        long nowNs = System.nanoTime();
        if (running != null) {
            running.setRelease(running.getPlain() + nowNs - sinceNs);
        }
        sinceNs = nowNs;
    }

    void resume() {
        sinceNs = System.nanoTime();
    }

    void addTo(Map<String, Long> sumsNs) {
        totalsNs.forEach((statement, nanos) -> sumsNs.merge(statement, nanos.get(), Long::sum));
    }
}
