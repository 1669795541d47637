package dev.weir.benchmarks.events;

/** A workload's input: events made from a fixed seed and replayed in laps. */
public final class Pool {
    public static final long SEED = 42;
    public static final long START_MS = 1_000_000;

    private final Event[] events;
    private final int[] offsetsMs;
    private final int lapMs;
    private final int checked;
    private long lapStartMs = START_MS;

    /** How many events to make: all, to be timed, or only as many as it takes to compare the engines' output. */
    public enum Extent {
        WHOLE,
        CHECKED;

        public int size(int whole, int checked) {
            return this == WHOLE ? whole : checked;
        }
    }

    /** A pool in which time stands still. The output of the first {@code checked} events makes the checksum. */
    public Pool(Event[] events, int checked) {
        this(events, checked, new int[events.length], 0);
    }

    /** A pool whose events happen at these offsets into each lap. */
    public Pool(Event[] events, int checked, int[] offsetsMs, int lapMs) {
        this.events = events;
        this.checked = checked;
        this.offsetsMs = offsetsMs;
        this.lapMs = lapMs;
    }

    public Event[] events() {
        return events;
    }

    public int checked() {
        return checked;
    }

    public boolean isTimed() {
        return lapMs > 0;
    }

    public long timeMs(int index) {
        return lapStartMs + offsetsMs[index];
    }

    /** Moves the timestamps on by a lap. */
    public void nextLap() {
        if (isTimed()) {
            lapStartMs += lapMs;
            for (Event event : events) {
                event.shift(lapMs);
            }
        }
    }
}
