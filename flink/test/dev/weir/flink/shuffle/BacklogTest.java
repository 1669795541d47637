package dev.weir.flink.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.cluster.Bytes;
import dev.weir.cluster.RowCodec;
import dev.weir.engine.Rows;
import java.util.Comparator;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private static final EventType TYPE = EventType.of("T", new Property("offset", Scalar.LONG));

    private record Expected(long timeMs, int source, long offset) {}

    private final RowCodec[] codecs = {new RowCodec(TYPE, getClass().getClassLoader())};
    private final RowWriter row = Rows.writer(TYPE);
    private final Random random = new Random(1);
    private final TreeSet<Expected> sorted = new TreeSet<>(Comparator.comparingLong(Expected::timeMs)
            .thenComparingInt(Expected::source)
            .thenComparingLong(Expected::offset));
    private long offset;

    @Test
    void itGivesEventsInTheOrderOfASortedSetWhateverIsAddedOrSavedBetween() {
        Backlog backlog = new Backlog(codecs, new Bytes());
        Event event = new Event();
        for (int round = 0; round < 500; round++) {
            backlog.addBatch(batch(round));
            if (round % 7 == 0) {
                byte[] saved = backlog.entries();
                backlog = new Backlog(codecs, new Bytes());
                backlog.addEntries(saved, 0);
            }
            for (int i = random.nextInt(20); i > 0 && !sorted.isEmpty(); i--) {
                backlog.take(event);
                assertThat(new Expected(
                                event.stamp().timeMs(),
                                event.stamp().source(),
                                event.row().getLong(0)))
                        .isEqualTo(sorted.pollFirst());
            }
            assertThat(backlog.peek() == null).isEqualTo(sorted.isEmpty());
        }
    }

    private byte[] batch(long fromMs) {
        Bytes batch = new Bytes();
        Batch.begin(batch);
        Stamp stamp = new Stamp();
        for (int i = random.nextInt(20); i > 0; i--) {
            stamp.set(fromMs + random.nextInt(5), random.nextInt(3), offset, false);
            row.setLong(0, offset);
            sorted.add(new Expected(stamp.timeMs(), stamp.source(), offset++));
            Batch.addEntry(batch, stamp, 0, false, codecs[0], row);
        }
        return Batch.finish(batch, 0, new Span());
    }
}
