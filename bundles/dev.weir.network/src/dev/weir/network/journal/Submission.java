package dev.weir.network.journal;

/** An entry on its way through a {@link Backlog}. */
public final class Submission {
    /** About what an entry takes beside its events. */
    private static final int OVERHEAD_BYTES = 256;

    private final Entry entry;
    private final long startNs;
    final Claim claim;
    final boolean toProcess;

    /** How many times POJOs have emitted on the way to it. */
    int depth;

    long number = Long.MAX_VALUE;
    long timeMs;

    Submission(Entry entry, long startNs, Claim claim, boolean toProcess) {
        this.entry = entry;
        this.startNs = startNs;
        this.claim = claim;
        this.toProcess = toProcess;
    }

    public Entry entry() {
        return entry;
    }

    /** The {@link System#nanoTime()} from which its latency counts. */
    public long startNs() {
        return startNs;
    }

    /** Its record's number, once it is on disk. */
    public long number() {
        return number;
    }

    /** Its record's time, once it is on disk. */
    public long timeMs() {
        return timeMs;
    }

    /** What a POJO has emitted follows from a record that is on disk, so it has to get there too. */
    boolean isWithdrawable() {
        return depth == 0 && claim.isImpatient();
    }

    int sizeBytes() {
        return OVERHEAD_BYTES
                + (entry instanceof Entry.Events events ? events.rows().remaining() : 0);
    }
}
