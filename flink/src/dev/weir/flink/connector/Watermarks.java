package dev.weir.flink.connector;

import dev.weir.cluster.Clock;
import dev.weir.flink.shuffle.Event;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/** The watermarks of one partition of a source. Flink takes the least of those that are not idle. */
public final class Watermarks implements WatermarkGenerator<Event> {
    private final Clock clock;
    private long newestMs = Long.MIN_VALUE;

    private Watermarks(Clock clock) {
        this.clock = clock;
    }

    public static WatermarkStrategy<Event> of(Clock clock) {
        WatermarkStrategy<Event> strategy = WatermarkStrategy.<Event>forGenerator(context -> new Watermarks(clock))
                .withTimestampAssigner((event, ignored) -> event.stamp().timeMs());
        long idleAfterMs = clock.ordering().idleAfterMs();
        return idleAfterMs > 0 ? strategy.withIdleness(Duration.ofMillis(idleAfterMs)) : strategy;
    }

    @Override
    public void onEvent(Event event, long timeMs, WatermarkOutput output) {
        newestMs = Math.max(newestMs, timeMs);
        if (event.isTick()) {
            onPeriodicEmit(output);
        }
    }

    /** Less one, since more events of the same time may follow. */
    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        long reachedMs = clock.isWall() ? System.currentTimeMillis() : newestMs;
        if (reachedMs != Long.MIN_VALUE) {
            output.emitWatermark(new Watermark(reachedMs - clock.ordering().maxDelayMs() - 1));
        }
    }
}
