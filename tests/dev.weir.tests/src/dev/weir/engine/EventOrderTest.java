package dev.weir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.plan.network.Ordering;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventOrderTest implements EventOrder.Target {
    private static final long NO_TIMER = Long.MAX_VALUE;

    /** Format 1: events at 100 and 105 from the source {@code a} wait, heard at 1,000 by the wall clock. */
    private static final String FIXTURE =
            "574549520000000102022800020868525a4a08181e1c0e04000ec80100000ed201000200ffffffffffffffffff01"
                    + "d201d00f00040242d201d00f000244ffffffffffffffffff01d00f000004c80102281a00d20102281a02357e75da";

    private final RowWriter row = Rows.writer(EventType.of("T", new Property("time", Scalar.LONG)));
    private final List<Long> sent = new ArrayList<>();
    private long clockMs = Long.MIN_VALUE;
    private EventOrder order = order(10, 500, 100);

    private EventOrder order(long maxDelayMs, long idleAfterMs, int maxHeld) {
        return new EventOrder(
                new Ordering(maxDelayMs, true, idleAfterMs, maxHeld), List.of("T"), List.of("a", "b"), this);
    }

    private boolean offer(int source, long timeMs, long wallMs) {
        row.setLong(0, timeMs);
        return order.offer(source, 0, row, timeMs, wallMs);
    }

    @Override
    public void advanceTo(long timeMs) {
        clockMs = Math.max(clockMs, timeMs);
    }

    @Override
    public void send(int type, Row event) {
        sent.add(event.getLong(0));
    }

    @Test
    void movesOnWithoutASourceThatIsIdleAndWaitsForItOnceItIsBack() {
        offer(0, 100, 1_000);
        offer(0, 200, 1_400);
        assertThat(sent).isEmpty();
        assertThat(order.nextWakeMs(NO_TIMER)).isEqualTo(1_500);
        order.wake(1_500);
        assertThat(sent).containsExactly(100L);
        assertThat(clockMs).isEqualTo(190);

        assertThat(offer(1, 150, 1_600)).isFalse();
        offer(0, 300, 1_600);
        assertThat(clockMs).isEqualTo(190);
        offer(1, 220, 1_600);
        assertThat(sent).containsExactly(100L, 200L);
    }

    @Test
    void runsAtThePaceOfTheWallClockWhenAllAreIdle() {
        offer(0, 100, 1_000);
        order.wake(1_500);
        assertThat(clockMs).isEqualTo(590);
        assertThat(order.nextWakeMs(NO_TIMER)).isEqualTo(Long.MAX_VALUE);
        assertThat(order.nextWakeMs(5_000)).isEqualTo(5_910);
        order.wake(5_910);
        assertThat(clockMs).isEqualTo(5_000);
    }

    @Test
    void silenceWhileNobodyListenedDoesNotCount() {
        offer(0, 100, 1_000);
        order.wake(60_000);
        assertThat(offer(1, 95, 60_001)).isTrue();
        assertThat(order.nextWakeMs(NO_TIMER)).isEqualTo(60_500);
    }

    @Test
    void oneEventTooManyMovesTheClockOn() {
        order = order(1_000, 0, 2);
        List.of(30L, 10L, 20L).forEach(timeMs -> offer(0, timeMs, 0));
        assertThat(sent).containsExactly(10L);
        assertThat(offer(0, 9, 0)).isFalse();
    }

    @Test
    void timesAtTheEndsOfTheRangeDoNotWrapAround() {
        order = order(10, 0, 100);
        offer(0, Long.MIN_VALUE + 1, 0);
        assertThat(offer(0, 0, 0)).isTrue();
        offer(0, Long.MAX_VALUE, 0);
        order.flush();
        assertThat(sent).containsExactly(Long.MIN_VALUE + 1, 0L, Long.MAX_VALUE);
    }

    @Test
    void opensFormatOne() {
        order.restore(HexFormat.of().parseHex(FIXTURE), getClass().getClassLoader());
        assertThat(order.nextWakeMs(NO_TIMER)).isEqualTo(1_500);
        offer(1, 200, 1_100);
        assertThat(clockMs).isEqualTo(Long.MIN_VALUE);
        offer(0, 200, 1_100);
        assertThat(sent).containsExactly(100L, 105L);
    }
}
