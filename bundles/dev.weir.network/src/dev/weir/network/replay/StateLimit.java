package dev.weir.network.replay;

import com.sun.management.ThreadMXBean;
import dev.weir.engine.StatementStatus;
import dev.weir.network.NetworkException;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Keeps one side of a replay from taking the heap that the running applications need. The replay's thread only. */
final class StateLimit {
    private static final int DEFAULT_SHARE_OF_HEAP = 8;
    private static final int SIZINGS_NEAR_THE_LIMIT = 4;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final OfflineNetwork network;
    private final String side;
    private final long limitBytes;
    private long dueAtAllocated;

    StateLimit(Rules rules, OfflineNetwork network, String side) {
        this.network = network;
        this.side = side;
        long configured = rules.plan().settings().stateLimitBytes();
        limitBytes = configured > 0 ? configured : Runtime.getRuntime().maxMemory() / DEFAULT_SHARE_OF_HEAP;
    }

    /** Walks the state only if this thread has allocated enough for it to be over the limit. */
    void check() {
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        if (allocated < dueAtAllocated) {
            return;
        }
        List<StatementStatus> statements = network.statements();
        long heldBytes =
                statements.stream().mapToLong(StatementStatus::bytesHeld).sum();
        if (heldBytes > limitBytes) {
            StatementStatus most = Collections.max(statements, Comparator.comparingLong(StatementStatus::bytesHeld));
            throw new NetworkException(String.format(
                    Locale.ROOT,
                    "The replay was stopped: the %s rules hold %,d bytes, most of them in '%s', and the limit is %,d."
                            + " Bound its window, replay less, or raise the network's stateLimit.",
                    side,
                    heldBytes,
                    most.name(),
                    limitBytes));
        }
        dueAtAllocated = THREADS.getCurrentThreadAllocatedBytes()
                + Math.max(limitBytes - heldBytes, limitBytes / SIZINGS_NEAR_THE_LIMIT);
    }
}
