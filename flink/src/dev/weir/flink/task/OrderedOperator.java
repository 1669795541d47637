package dev.weir.flink.task;

import dev.weir.cluster.Bytes;
import dev.weir.cluster.RowCodec;
import dev.weir.flink.shuffle.Backlog;
import dev.weir.flink.shuffle.Batch;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Inlet;
import dev.weir.flink.shuffle.Span;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.apache.flink.metrics.Counter;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.runtime.state.KeyGroupStatePartitionStreamProvider;
import org.apache.flink.runtime.state.KeyedStateCheckpointOutputStream;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.jspecify.annotations.Nullable;

/**
 * The operator behind a shuffle. Events wait in their {@link KeyGroup} until a watermark passes them, and then go to its
 * worker in order. The groups are saved as Flink's raw keyed state, so no event touches a state backend.
 */
@SuppressWarnings({"serial", "NullAway.Init"}) // Flink serialises an operator, and then opens it.
public final class OrderedOperator extends AbstractStreamOperator<Event>
        implements OneInputStreamOperator<byte[], Event> {
    private static final long serialVersionUID = 1L;
    private static final long IDLE_STEP_MS = 100;

    private final List<Inlet> inlets;
    private final Work work;
    private transient int keyGroups;
    private transient Map<Integer, KeyGroup> groups;
    private transient SavedGroups saved;
    private transient Span span;
    private transient Counter events;
    private transient long watermarkMs;
    private transient boolean started;
    private transient @Nullable Future<?> idleSteps;

    public OrderedOperator(List<Inlet> inlets, Work work) {
        this.inlets = List.copyOf(inlets);
        this.work = work;
    }

    @Override
    protected boolean isUsingCustomRawKeyedState() {
        return true;
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        var info = getRuntimeContext().getTaskInfo();
        keyGroups = info.getMaxNumberOfParallelSubtasks();
        watermarkMs = Long.MIN_VALUE;
        span = new Span();
        events = getMetricGroup().counter("events");
        Task task = new Task(
                getOperatorName(),
                getUserCodeClassloader(),
                keyGroups,
                getMetricGroup().counter("failures"));
        StreamRecord<Event> record = new StreamRecord<>(new Event());
        Step step = new Step(event -> output.collect(record.replace(event)));
        work.open(step, task);
        RowCodec[] codecs = inlets.stream()
                .map(inlet -> new RowCodec(inlet.type(), task.classes()))
                .toArray(RowCodec[]::new);
        Bytes scratch = new Bytes();
        groups = new TreeMap<>();
        for (int index : KeyGroupRangeAssignment.computeKeyGroupRangeForOperatorIndex(
                keyGroups, info.getNumberOfParallelSubtasks(), info.getIndexOfThisSubtask())) {
            groups.put(index, new KeyGroup(index, work, step, new Backlog(codecs, scratch)));
        }
        saved = new SavedGroups(inlets, task);
        for (KeyGroupStatePartitionStreamProvider part : context.getRawKeyedStateInputs()) {
            saved.read(group(part.getKeyGroupId()), span, new DataInputStream(part.getStream()));
        }
    }

    @Override
    public void snapshotState(StateSnapshotContext context) throws Exception {
        KeyedStateCheckpointOutputStream out = context.getRawKeyedOperatorStateOutput();
        for (Map.Entry<Integer, KeyGroup> group : groups.entrySet()) {
            out.startNewKeyGroup(group.getKey());
            saved.write(group.getValue(), span, new DataOutputStream(out));
        }
    }

    @Override
    public void processElement(StreamRecord<byte[]> record) {
        byte[] batch = record.getValue();
        Batch.addSpan(batch, span);
        group(KeyGroupRangeAssignment.assignToKeyGroup(Batch.key(batch), keyGroups))
                .backlog()
                .addBatch(batch);
    }

    private KeyGroup group(int index) {
        return Objects.requireNonNull(groups.get(index));
    }

    /** The last watermark is at the end of time. The clock stops at the last event's, or every timer would fire. */
    @Override
    public void processWatermark(Watermark mark) {
        if (mark.getTimestamp() == Long.MAX_VALUE) {
            stopIdleSteps();
            if (span.isEmpty()) {
                span.include(0);
            }
            releaseAll();
            groups.values().forEach(KeyGroup::finish);
        }
        advanceTo(mark.getTimestamp());
    }

    private void advanceTo(long timeMs) {
        if (timeMs <= watermarkMs) {
            return;
        }
        if (timeMs != Long.MAX_VALUE && timeMs >= span.firstMs()) {
            release(timeMs);
        }
        watermarkMs = timeMs;
        output.emitWatermark(new Watermark(timeMs));
    }

    private void release(long timeMs) {
        if (!started) {
            started = true;
            tick(span.firstMs());
        }
        for (KeyGroup group : groups.values()) {
            events.inc(group.advanceTo(span.firstMs(), timeMs));
        }
    }

    private void releaseAll() {
        release(span.lastMs());
        tick(span.lastMs());
    }

    private void tick(long timeMs) {
        output.collect(new StreamRecord<>(new Event().setToTick(timeMs)));
    }

    /** Once every input is idle, rules run on at the wall clock's pace. Other work falls idle in its turn. */
    @Override
    public void processWatermarkStatus(WatermarkStatus status) throws Exception {
        stopIdleSteps();
        if (status.isIdle() && !span.isEmpty()) {
            if (work.idleLeadMs().isPresent()) {
                runOnFrom(
                        Math.max(watermarkMs, span.lastMs() + work.idleLeadMs().getAsLong()));
                return;
            }
            releaseAll();
            advanceTo(span.lastMs());
        }
        super.processWatermarkStatus(status);
    }

    private void runOnFrom(long timeMs) {
        long sinceMs = processingTimeService.getCurrentProcessingTime();
        idleSteps = processingTimeService.scheduleWithFixedDelay(
                ignored -> {
                    // A step may have been on its way when the input came back.
                    if (idleSteps != null) {
                        advanceTo(timeMs + processingTimeService.getCurrentProcessingTime() - sinceMs);
                    }
                },
                0,
                IDLE_STEP_MS);
    }

    private void stopIdleSteps() {
        if (idleSteps != null) {
            idleSteps.cancel(false);
            idleSteps = null;
        }
    }

    @Override
    public void close() throws Exception {
        try {
            work.close();
        } finally {
            super.close();
        }
    }
}
