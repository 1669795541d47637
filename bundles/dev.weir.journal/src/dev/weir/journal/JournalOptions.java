package dev.weir.journal;

/**
 * @param segmentBytes the size from which a segment takes no further commit
 * @param bufferBytes how much may wait for the disk before an append waits too
 */
public record JournalOptions(long segmentBytes, int bufferBytes, Retention retention) {
    public static final JournalOptions DEFAULT = new JournalOptions(64L << 20, 4 << 20, Retention.FOR_EVER);

    /** Retention removes whole segments, so each holds at most about this fraction of what is to be kept. */
    private static final int RETENTION_STEPS = 8;

    public JournalOptions {
        if (segmentBytes <= 0 || segmentBytes > 1 << 30 || bufferBytes <= 0 || bufferBytes > 1 << 28) {
            throw new IllegalArgumentException("A segment takes from 1 byte to 1 GB, and a buffer to 256 MB.");
        }
    }

    public JournalOptions withSegmentBytes(long bytes) {
        return new JournalOptions(bytes, bufferBytes, retention);
    }

    public JournalOptions withBufferBytes(int bytes) {
        return new JournalOptions(segmentBytes, bytes, retention);
    }

    public JournalOptions withRetention(Retention kept) {
        return new JournalOptions(segmentBytes, bufferBytes, kept);
    }

    /** Whether a segment of this size, whose first record is this old, should give way to a new one. */
    boolean isSpent(long sizeBytes, long ageMs) {
        return sizeBytes >= Math.min(segmentBytes, retention.maxBytes() / RETENTION_STEPS)
                || ageMs > retention.maxAgeMs() / RETENTION_STEPS;
    }
}
