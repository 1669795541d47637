package dev.weir.api.admin;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row that the deployed rules or the new ones put out in a replay.
 *
 * @param stream {@code insert} or {@code remove}
 * @param time by its processor's clock, in epoch milliseconds
 */
public record ReplayedAlert(
        Change change, String statement, String stream, long time, Map<String, @Nullable Object> row) {
    /** What deploying the new rules would do to it. */
    public enum Change {
        APPEARS,
        VANISHES,
        STAYS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
