package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import dev.weir.cli.Printable;
import dev.weir.formats.FormatException;
import dev.weir.formats.read.RowReader;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Stops a run at its first fault or, when told to skip, shows the first few and counts them all. */
final class RunFaults {
    private static final int MOST_SHOWN = 10;

    /** As epoch seconds, these are the years 1990 to 2100. As milliseconds, they are all in the winter of 1970. */
    private static final long LEAST_LIKELY_SECONDS = 631_152_000L;

    private static final long MOST_LIKELY_SECONDS = 4_102_444_800L;

    /** As milliseconds, this is in the year 5138. */
    private static final long LEAST_LIKELY_MICROS = 100_000_000_000_000L;

    private final PrintWriter err;
    private final boolean skip;
    private @Nullable RowReader current;
    private long badRows;
    private long failures;
    private long lateEvents;
    private long leftOut;
    private long worstLatenessMs;
    private String firstLate = "";

    RunFaults(PrintWriter err, boolean skip) {
        this.err = err;
        this.skip = skip;
    }

    /** Tells which input's event is being processed; null after the last. */
    void nowAt(@Nullable RowReader reader) {
        current = reader;
    }

    void badRow(FormatException fault) {
        if (!fault.canSkip()) {
            throw fault;
        }
        stopOrShow(String.valueOf(fault.getMessage()), fault, ++badRows);
    }

    void statementFailed(RuntimeException failure) {
        stopOrShow((current == null ? "" : current.place() + ": ") + failure.getMessage(), failure, ++failures);
    }

    private void stopOrShow(String reason, Exception cause, long count) {
        String message = Printable.lines(reason);
        if (!skip) {
            throw CommandException.fault(message + "\nTo count such rows and go on, add --on-error skip.", cause);
        }
        if (count <= MOST_SHOWN) {
            err.println("skipped: " + message);
        }
    }

    void late(long latenessMs) {
        if (lateEvents++ == 0 && current != null) {
            firstLate = current.place();
        }
        worstLatenessMs = Math.max(worstLatenessMs, latenessMs);
    }

    /** An event came too late for {@code --max-delay}. */
    void leftOut() {
        if (leftOut++ == 0 && current != null) {
            firstLate = current.place();
        }
    }

    /** Times in the wrong unit break no rule of the format, and yet every window would be wrong. */
    void checkFirstTime(long timeMs) {
        boolean seconds = timeMs >= LEAST_LIKELY_SECONDS && timeMs <= MOST_LIKELY_SECONDS;
        if (seconds || timeMs >= LEAST_LIKELY_MICROS) {
            err.println("warning: the first event's time is " + Instant.ofEpochMilli(timeMs) + ". If the time field "
                    + (seconds ? "counts seconds, add --time-unit s." : "is finer than ms, add --time-unit us or ns."));
        }
    }

    void summarize(long events) {
        if (badRows > 0) {
            err.println("warning: skipped " + count(badRows, "row") + " that could not be read.");
        }
        if (failures > 0) {
            err.println("warning: statements failed " + count(failures, "time") + ", and skipped those events.");
        }
        if (leftOut > 0) {
            err.println("warning: left out " + count(leftOut, "late event") + ". The first is at " + firstLate
                    + ". Raise --max-delay, or print them with --only late.");
        }
        if (lateEvents > 0) {
            String lateness = Duration.ofMillis(worstLatenessMs).toString().substring("PT".length());
            err.println("warning: " + count(lateEvents, "late event") + ", behind the clock by up to "
                    + lateness.toLowerCase(Locale.ROOT) + ", processed at the current time. The first is at "
                    + firstLate + "."
                    + (lateEvents * 2 > events
                            ? " Most are late: sort the input by time, oldest first."
                            : " To put them in order, add --max-delay."));
        }
    }

    private static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
