package dev.weir.network;

import dev.weir.engine.Engine;
import dev.weir.engine.StatementStatus;
import java.util.List;

/** An engine's counters and state sizes. Getting them walks the state under the lock, so a large one gets a rest. */
record Sizing(List<StatementStatus> statements, long goodUntilNs) {
    private static final int REST_PER_SIZING = 200;
    private static final long CHEAP_NS = 5_000_000;

    /** Time alone would mistake a thread that lost its core for a large state. */
    private static final long MANY_ROWS = 100_000;

    static Sizing none() {
        return new Sizing(List.of(), System.nanoTime());
    }

    static Sizing of(Engine engine) {
        long startNs = System.nanoTime();
        List<StatementStatus> statements = engine.status();
        long tookNs = System.nanoTime() - startNs;
        boolean large = statements.stream().mapToLong(StatementStatus::rowsHeld).sum() > MANY_ROWS;
        return new Sizing(statements, startNs + (large && tookNs > CHEAP_NS ? tookNs * REST_PER_SIZING : 0));
    }

    boolean isStale() {
        return System.nanoTime() - goodUntilNs >= 0;
    }
}
