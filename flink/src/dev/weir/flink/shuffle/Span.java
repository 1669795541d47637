package dev.weir.flink.shuffle;

/** The earliest and the latest time seen. Each engine's clock starts at the one, and stops at the other. */
public final class Span {
    private long firstMs = Long.MAX_VALUE;
    private long lastMs = Long.MIN_VALUE;

    public void include(long timeMs) {
        if (timeMs != Stamp.UNTIMED) {
            include(timeMs, timeMs);
        }
    }

    public void include(long otherFirstMs, long otherLastMs) {
        firstMs = Math.min(firstMs, otherFirstMs);
        lastMs = Math.max(lastMs, otherLastMs);
    }

    public boolean isEmpty() {
        return firstMs > lastMs;
    }

    public long firstMs() {
        return firstMs;
    }

    public long lastMs() {
        return lastMs;
    }
}
