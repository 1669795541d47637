package dev.weir.benchmarks.workloads;

/** For the hand-written forms: a ring of ids and times with hash chains, newest first. Entries are numbered from 1. */
final class HashedRing {
    final long[] ids;
    final long[] times;

    /** Entries below this number have left. */
    long oldest = 1;

    long next = 1;

    private final long[] older;
    private final long[] newestInBucket;
    private final int mask;
    private final int shift;

    HashedRing(int capacityBits) {
        mask = (1 << capacityBits) - 1;
        shift = 63 - capacityBits;
        ids = new long[mask + 1];
        times = new long[mask + 1];
        older = new long[mask + 1];
        newestInBucket = new long[2 << capacityBits];
    }

    void add(long id, long time) {
        if (next - oldest > mask) {
            throw new IllegalStateException("The ring is full");
        }
        int slot = slot(next);
        ids[slot] = id;
        times[slot] = time;
        older[slot] = newestInBucket[bucket(id)];
        newestInBucket[bucket(id)] = next++;
    }

    /** The newest entry that may have this id. */
    long candidate(long id) {
        return newestInBucket[bucket(id)];
    }

    long nextCandidate(long entry) {
        return older[slot(entry)];
    }

    int slot(long entry) {
        return (int) entry & mask;
    }

    private int bucket(long id) {
        return (int) (id * 0x9E3779B97F4A7C15L >>> shift);
    }
}
