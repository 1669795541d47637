package dev.weir.flink.connector;

import dev.weir.cluster.Clock;
import dev.weir.cluster.JobException;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Stamp;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.metrics.Counter;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * Completes the stamps of a source's events, which come with their own time and their partition. An event is late if it
 * is too far behind the newest of its own partition, so the outcome does not depend on how fast each one is read.
 */
@SuppressWarnings("NullAway.Init") // Flink serialises an operator, and then opens it.
public final class Stamper extends AbstractStreamOperator<Event> implements OneInputStreamOperator<Event, Event> {
    private static final long serialVersionUID = 1L;
    private static final long FORMAT = 1;
    private static final int PARTITION_BITS = 20;

    private static final class Partition {
        private long newestMs = Long.MIN_VALUE;
        private long events;
    }

    private final int source;
    private final Clock clock;
    private transient ListState<long[]> state;
    private transient List<Partition> partitions;
    private transient Counter lateEvents;
    private transient long watermarkMs;

    /** @param source its place among the job's sources, which orders events of equal time */
    public Stamper(int source, Clock clock) {
        this.source = source;
        this.clock = clock;
    }

    /** Every task gets what all have saved, since it is not told which partitions will be its own. */
    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        watermarkMs = Long.MIN_VALUE;
        lateEvents = getMetricGroup().counter("lateEvents");
        partitions = new ArrayList<>();
        state = context.getOperatorStateStore()
                .getUnionListState(
                        new ListStateDescriptor<>("partitions", PrimitiveArrayTypeInfo.LONG_PRIMITIVE_ARRAY_TYPE_INFO));
        for (long[] saved : state.get()) {
            if (saved[0] != FORMAT) {
                throw new JobException("The savepoint is from a later release of Weir. Package the job with that.");
            }
            Partition partition = partition((int) saved[1]);
            partition.newestMs = Math.max(partition.newestMs, saved[2]);
            partition.events = Math.max(partition.events, saved[3]);
        }
    }

    @Override
    public void snapshotState(StateSnapshotContext context) throws Exception {
        state.update(IntStream.range(0, partitions.size())
                .mapToObj(i -> new long[] {FORMAT, i, partition(i).newestMs, partition(i).events})
                .toList());
    }

    private Partition partition(int number) {
        while (partitions.size() <= number) {
            partitions.add(new Partition());
        }
        return partitions.get(number);
    }

    @Override
    public void processElement(StreamRecord<Event> record) {
        if (!record.getValue().isTick()) {
            complete(record.getValue().stamp());
        }
        output.collect(record);
    }

    private void complete(Stamp stamp) {
        Partition partition = partition(stamp.source());
        long timeMs = clock.isWall() ? System.currentTimeMillis() : stamp.timeMs();
        long clockMs = Math.max(
                watermarkMs == Long.MIN_VALUE ? watermarkMs : watermarkMs + 1,
                partition.newestMs == Long.MIN_VALUE
                        ? Long.MIN_VALUE
                        : partition.newestMs - clock.ordering().maxDelayMs());
        boolean late = timeMs < clockMs && timeMs != Stamp.UNTIMED && !clock.isWall();
        if (late) {
            lateEvents.inc();
        }
        partition.newestMs = Math.max(partition.newestMs, timeMs);
        stamp.set(
                Math.max(timeMs, clockMs),
                source << PARTITION_BITS | stamp.source(),
                2 * partition.events++,
                late && clock.ordering().divertsLate());
    }

    /** The wall clock starts with the job and runs to its end, whether or not there are events. */
    @Override
    public void processWatermark(Watermark mark) throws Exception {
        if (clock.isWall()) {
            output.collect(new StreamRecord<>(new Event().setToTick(System.currentTimeMillis())));
        }
        watermarkMs = mark.getTimestamp();
        super.processWatermark(mark);
    }
}
