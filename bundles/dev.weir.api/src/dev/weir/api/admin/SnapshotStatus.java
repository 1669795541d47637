package dev.weir.api.admin;

/**
 * The last snapshot that a durable application has taken since it started. All is 0 if there has been none.
 *
 * @param pauseNs how long processing stood still for it
 * @param longestPauseNs the most for any of them
 */
public record SnapshotStatus(long takenMs, long sizeBytes, long pauseNs, long longestPauseNs) {
    public static final SnapshotStatus NONE = new SnapshotStatus(0, 0, 0, 0);
}
