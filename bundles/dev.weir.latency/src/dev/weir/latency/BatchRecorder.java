package dev.weir.latency;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/**
 * One thread's way to the {@link PathRecorder}s. Of a batch's events on one path, those that are neither traced nor slow
 * are noted here and counted together. That spares each an atomic instruction and a wait for the histogram's memory.
 */
public final class BatchRecorder {
    private static final int CAPACITY = 128;

    private long[] latenciesNs = {};
    private long[] sinceDueNs = {};
    private int size;
    private @Nullable PathRecorder path;
    private long slowAboveNs;

    public BatchRecorder() {}

    /** As {@link PathRecorder#record}, but the event may not show before {@link #endBatch}. */
    public void record(PathRecorder on, Journey journey, Row event, long arrivalNs, long dueEpochNs) {
        long latencyNs = PathRecorder.latencyNs(journey, arrivalNs);
        if (on != path || size == latenciesNs.length || latencyNs > slowAboveNs || journey.isTraced()) {
            recordNow(on, journey, event, arrivalNs, dueEpochNs);
            return;
        }
        latenciesNs[size] = latencyNs;
        sinceDueNs[size++] = PathRecorder.sinceDueNs(arrivalNs, dueEpochNs);
        on.showToProbes(latencyNs);
    }

    private void recordNow(PathRecorder on, Journey journey, Row event, long arrivalNs, long dueEpochNs) {
        if (on == path && latenciesNs.length == 0) {
            // Only now, since a POJO's own thread has a new recorder for each event.
            latenciesNs = new long[CAPACITY];
            sinceDueNs = new long[CAPACITY];
        }
        endBatch();
        slowAboveNs = on.record(journey, event, arrivalNs, dueEpochNs);
        path = on;
    }

    /** Counts what has been noted. What is slow may change before the next batch, so its first event asks again. */
    public void endBatch() {
        if (path != null && size > 0) {
            path.count(latenciesNs, sinceDueNs, size);
        }
        size = 0;
        path = null;
    }
}
