package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.engine.time.Timer;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Where an event stopped, and why. */
public record Reason(String stage, String text) {
    /** An operator that can say why an event that reached it went no further. */
    public interface Source {
        /** Null if it is not what holds the event up. */
        @Nullable
        Reason holdUp(Row event);

        static @Nullable Reason of(@Nullable Object operator, Row event) {
            return operator instanceof Source source ? source.holdUp(event) : null;
        }
    }

    /** Such as {@code ", 3 s left"}; empty if the timer is not set. */
    public static String timeLeft(Timer timer, Scope scope) {
        return timer.isSet() ? timeLeft(timer.dueMs(), scope) : "";
    }

    public static String timeLeft(long dueMs, Scope scope) {
        long leftMs = dueMs - scope.nowMs();
        return ", "
                + (leftMs < 1000
                        ? leftMs + " ms"
                        : BigDecimal.valueOf(leftMs, 3).stripTrailingZeros().toPlainString() + " s")
                + " left";
    }

    public static String count(long count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }
}
