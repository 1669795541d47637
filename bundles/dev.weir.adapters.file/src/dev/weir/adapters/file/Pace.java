package dev.weir.adapters.file;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.read.TimeField;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** When each event of a replay is due. All are timed from the first, so that delays do not add up. */
final class Pace {
    private static final double NS_PER_MS = 1e6;

    private final @Nullable TimeField timeField;
    private final double speed;
    private boolean started;
    private long firstEventMs;
    private long firstSentNs;

    private Pace(@Nullable TimeField timeField, double speed) {
        this.timeField = timeField;
        this.speed = speed;
    }

    static Pace of(Settings settings, EventType type, ZoneId zone) {
        if (!settings.has("speed")) {
            return new Pace(null, 1);
        }
        if (!(settings.number("speed") > 0) || !settings.has("timeField")) {
            throw new IllegalArgumentException("'speed' must be above 0, and needs 'timeField' to tell the pace.");
        }
        String name = settings.text("timeField");
        return new Pace(
                TimeField.of(type, name, zone)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "timeField: " + type.name() + " has no property '" + name + "'.")),
                settings.number("speed"));
    }

    /** How long to wait before sending the event; zero or less if it is due. */
    long delayNs(Row event, long nowNs) {
        if (timeField == null) {
            return 0;
        }
        long eventMs = timeField.timeMs(event);
        if (!started) {
            started = true;
            firstEventMs = eventMs;
            firstSentNs = nowNs;
        }
        return (long) (((double) eventMs - firstEventMs) * NS_PER_MS / speed - (nowNs - firstSentNs));
    }
}
