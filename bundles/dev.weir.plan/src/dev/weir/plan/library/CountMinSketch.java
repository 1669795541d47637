package dev.weir.plan.library;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts texts in fixed space, as Cormode and Muthukrishnan describe. Each text has a counter in each of some rows,
 * which it may share with others, so the least of its counters is never below its true count. Engine thread only.
 */
public final class CountMinSketch {
    /** One of the most frequent texts, with its estimate as of its last arrival. */
    public record Frequent(String value, long frequency) {}

    private final int width;
    private final int depth;
    private final int topSize;
    private final long[] counters;
    private final List<Frequent> top = new ArrayList<>();

    public CountMinSketch(int width, int depth, int topSize) {
        this.width = width;
        this.depth = depth;
        this.topSize = topSize;
        counters = new long[width * depth];
    }

    public static @Nullable Long frequency(@Nullable CountMinSketch sketch, @Nullable String text) {
        return sketch == null || text == null ? null : sketch.estimate(hash(text));
    }

    public static @Nullable List<Frequent> mostFrequent(@Nullable CountMinSketch sketch) {
        return sketch == null ? null : List.copyOf(sketch.top);
    }

    public static String valueOf(Frequent frequent) {
        return frequent.value();
    }

    public static long frequencyOf(Frequent frequent) {
        return frequent.frequency();
    }

    public void add(String text) {
        long hash = hash(text);
        for (int row = 0; row < depth; row++) {
            counters[cell(hash, row)]++;
        }
        if (topSize > 0) {
            rank(new Frequent(text, estimate(hash)));
        }
    }

    /** The counters themselves, to be saved or restored. */
    public long[] counters() {
        return counters;
    }

    /** The top list itself, to be saved or restored. */
    public List<Frequent> top() {
        return top;
    }

    /** Of equally frequent texts, the one that got there first goes first. */
    private void rank(Frequent arrival) {
        top.removeIf(held -> held.value().equals(arrival.value()));
        int place = top.size();
        while (place > 0 && top.get(place - 1).frequency() < arrival.frequency()) {
            place--;
        }
        top.add(place, arrival);
        if (top.size() > topSize) {
            top.removeLast();
        }
    }

    private long estimate(long hash) {
        long least = Long.MAX_VALUE;
        for (int row = 0; row < depth; row++) {
            least = Math.min(least, counters[cell(hash, row)]);
        }
        return least;
    }

    /** The rows' hashes are independent of each other, thanks to the mixing step of SplitMix64. */
    private int cell(long hash, int row) {
        long mixed = hash + (row + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return row * width + Math.floorMod(mixed ^ mixed >>> 31, width);
    }

    /** FNV-1a. Saved counters depend on it, and {@link String#hashCode} is the same for "Aa" and "BB". */
    private static long hash(String text) {
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
        }
        return hash;
    }

    @Override
    public String toString() {
        return "countMinSketch";
    }
}
