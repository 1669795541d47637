package dev.weir.engine.time;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.Arrays;
import java.util.List;

/**
 * How far in their own time the sources of some events have come: as far as the slowest one that is not idle. When all
 * are idle, time is taken to run on from the newest event at the pace of the wall clock.
 */
public final class SourceProgress {
    /** A look at the sources that is this overdue shows that nobody was listening, so their silence means nothing. */
    private static final long OVERDUE_MS = 1_000;

    private static final long NONE = Long.MIN_VALUE;
    private static final long NEVER = Long.MAX_VALUE;

    private final Source[] waitedFor;
    private final long idleAfterMs;
    /** All events together. */
    private final Source any = new Source("");

    private static final class Source {
        final String name;
        long newestMs = NONE;
        long heardWallMs;
        boolean idle;

        Source(String name) {
            this.name = name;
        }

        void hear(long timeMs, long wallMs) {
            newestMs = Math.max(newestMs, timeMs);
            heardWallMs = wallMs;
            idle = false;
        }

        void save(StateWriter out) {
            out.writeLong(newestMs);
            out.writeLong(heardWallMs);
            out.writeBoolean(idle);
        }

        void restore(StateReader in) {
            newestMs = in.readLong();
            heardWallMs = in.readLong();
            idle = in.readBoolean();
        }
    }

    /** @param idleAfterMs 0 if no source is ever idle. None is then waited for, since it might never speak again */
    public SourceProgress(List<String> names, long idleAfterMs) {
        this.idleAfterMs = idleAfterMs;
        waitedFor = idleAfterMs == 0
                ? new Source[0]
                : names.stream().map(Source::new).toArray(Source[]::new);
    }

    /** A sum that stops at the ends of the range, which stand for "no time yet" and "never". */
    public static long sum(long timeMs, long distanceMs) {
        long sum = timeMs + distanceMs;
        boolean overflows = ((timeMs ^ sum) & (distanceMs ^ sum)) < 0;
        return overflows ? (distanceMs < 0 ? NONE : NEVER) : sum;
    }

    public void hear(int source, long timeMs, long wallMs) {
        if (any.newestMs == NONE) {
            for (Source each : waitedFor) {
                each.heardWallMs = wallMs;
            }
        }
        any.hear(timeMs, wallMs);
        if (source >= 0 && source < waitedFor.length) {
            waitedFor[source].hear(timeMs, wallMs);
        }
    }

    public long reachedMs() {
        long slowestMs = any.newestMs;
        for (Source source : waitedFor) {
            if (!source.idle) {
                slowestMs = Math.min(slowestMs, source.newestMs);
            }
        }
        return slowestMs;
    }

    /** Notes which sources have gone idle by now, and returns the time reached. */
    public long reachedAt(long wallMs) {
        if (idleAfterMs == 0 || any.newestMs == NONE) {
            return reachedMs();
        }
        boolean overdue = wallMs > sum(nextIdleMs(), OVERDUE_MS);
        for (Source source : waitedFor) {
            look(source, wallMs, overdue);
        }
        look(any, wallMs, overdue);
        return any.idle ? sum(any.newestMs, wallMs - any.heardWallMs) : reachedMs();
    }

    private void look(Source source, long wallMs, boolean overdue) {
        if (overdue && !source.idle) {
            source.heardWallMs = wallMs;
        }
        source.idle |= wallMs - source.heardWallMs >= idleAfterMs;
    }

    /** When, by the wall clock and if nothing more is heard, a source goes idle or the time reaches {@code timeMs}. */
    public long nextChangeMs(long timeMs) {
        if (idleAfterMs == 0 || any.newestMs == NONE) {
            return NEVER;
        }
        if (!any.idle || timeMs == NEVER) {
            return nextIdleMs();
        }
        return sum(any.heardWallMs, sum(timeMs, -any.newestMs));
    }

    private long nextIdleMs() {
        long earliestMs = any.idle ? NEVER : any.heardWallMs;
        for (Source source : waitedFor) {
            earliestMs = Math.min(earliestMs, source.idle ? NEVER : source.heardWallMs);
        }
        return sum(earliestMs, idleAfterMs);
    }

    public void save(StateWriter out) {
        any.save(out);
        out.writeEach(List.of(waitedFor), source -> {
            out.writeString(source.name);
            source.save(out);
        });
    }

    public void restore(StateReader in) {
        any.restore(in);
        for (Source source : waitedFor) {
            source.heardWallMs = any.heardWallMs;
            source.idle = any.idle;
        }
        in.readEach(() -> {
            String name = in.readString();
            Arrays.stream(waitedFor)
                    .filter(source -> source.name.equals(name))
                    .findFirst()
                    .orElseGet(() -> new Source(name))
                    .restore(in);
        });
    }
}
