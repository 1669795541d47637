package dev.weir.api.admin;

import dev.weir.api.adapter.SettingType;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How to deploy.
 *
 * @param dryRun only say what would be kept and reset
 * @param durable make the application durable, whatever its network says. One that is durable stays so
 * @param backfill how much of a durable application's history fills the statements that have no state to take over
 */
public record DeployOptions(
        boolean dryRun, boolean durable, @Nullable Duration backfill) {
    public static final DeployOptions DEFAULTS = new DeployOptions(false, false, null);
    public static final DeployOptions DRY_RUN = new DeployOptions(true, false, null);
    public static final DeployOptions DURABLE = new DeployOptions(false, true, null);

    /** Completes "… must be". */
    public static final String BACKFILL_EXPECTATION = "a duration such as 30min, 2h or 7days, or 'all'";

    private static final Duration ALL = Duration.ofDays(100 * 365);

    /** Reads a back-fill's length, or gives nothing if the text is not {@link #BACKFILL_EXPECTATION}. */
    public static Optional<Duration> parseBackfill(String text) {
        return text.equals("all")
                ? Optional.of(ALL)
                : SettingType.DURATION.parse(text).map(Duration.class::cast);
    }
}
