package dev.weir.cli.files;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.cli.CommandException;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.Texts;
import dev.weir.formats.read.TimeField;
import dev.weir.formats.read.Times;
import dev.weir.plan.network.Ordering;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that drive the clock of a run. */
final class ClockFlags {
    @Option(
            names = "--time-field",
            order = 10,
            paramLabel = "NAME",
            description = "Drive the clock from this property, and merge the inputs by it.")
    private @Nullable String timeField;

    @Option(
            names = "--time-unit",
            order = 11,
            paramLabel = "UNIT",
            description = "What its numbers count: s, ms (the default), us, ns, or serial for spreadsheet days.")
    private @Nullable String timeUnit;

    @Option(
            names = "--until",
            order = 12,
            paramLabel = "WHEN",
            description = "After the last event, run the clock on: by +1h, say, or to a date and time.")
    private @Nullable String until;

    @Option(
            names = "--max-delay",
            order = 13,
            paramLabel = "DISTANCE",
            description = "Put events in order that are up to this far behind, such as 5s. Later ones are left out.")
    private @Nullable String maxDelay;

    boolean drivesClock() {
        return timeField != null;
    }

    void applyTo(ReadFlags reading) {
        if (timeUnit != null && timeField == null) {
            throw CommandException.usage("--time-unit needs --time-field, to know which property it is about.");
        }
        if (timeField != null) {
            reading.set(ReadOption.TIME_FIELD, timeField);
        }
        if (timeUnit != null) {
            reading.set(ReadOption.TIME_UNIT, timeUnit);
        }
    }

    /** Null if events are processed as they come. */
    @Nullable
    Ordering ordering() {
        if (maxDelay == null) {
            return null;
        }
        if (timeField == null) {
            throw CommandException.usage("--max-delay needs --time-field, to know what to order the events by.");
        }
        long distanceMs = Times.distanceMs(maxDelay);
        if (distanceMs < 0) {
            throw CommandException.usage(
                    "--max-delay must be a distance such as 500ms or 5min, not '" + maxDelay + "'.");
        }
        return Ordering.within(distanceMs);
    }

    /** Null if the type's events carry no time. */
    @Nullable
    TimeField timeFieldOf(EventType type, ReadOptions options) {
        return timeField == null
                ? null
                : TimeField.of(type, timeField, options.zone()).orElse(null);
    }

    /** Some input must have the time field. One that lacks it is reference data. */
    void checkTimeField(List<EventType> types, ReadOptions options, PrintWriter err) {
        List<EventType> untimed = types.stream()
                .filter(type -> timeField != null && timeFieldOf(type, options) == null)
                .toList();
        if (!untimed.isEmpty() && untimed.size() == types.size()) {
            throw CommandException.usage("--time-field " + timeField + ": no input has such a property. "
                    + untimed.getFirst().name() + " has " + untimed.getFirst().properties() + ".");
        }
        untimed.forEach(type ->
                err.println("note: " + type.name() + " has no property '" + timeField + "', so its events go first."));
    }

    /** Gives the time to run on to from that of the last event; null without {@code --until}. */
    @Nullable
    LongUnaryOperator until(ReadOptions options) {
        if (until == null) {
            return null;
        }
        long distanceMs = Times.distanceMs(until.replaceFirst("^\\+", ""));
        if (distanceMs >= 0) {
            return lastMs -> lastMs + distanceMs;
        }
        try {
            if (!until.startsWith("+") && Texts.parse(until, Scalar.LONG, options) instanceof Long timeMs) {
                return lastMs -> timeMs;
            }
        } catch (FormatException e) {
            throw notATime();
        }
        throw notATime();
    }

    private CommandException notATime() {
        return CommandException.usage("--until must be a distance such as +1h, +90s or +1d12h, or a time such as"
                + " 2026-01-31T18:00, not '" + until + "'.");
    }
}
