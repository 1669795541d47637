package dev.weir.network;

import dev.weir.network.journal.Claim;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How far one adapter of a durable application has read, counting the batches that still wait to be written or processed.
 * The ledger knows only of the others. Thread-safe.
 */
final class ReadPositions {
    private record Reached(long position, Claim claim) {}

    private final Map<String, Reached> byPlace = new ConcurrentHashMap<>();

    void handedIn(Map<String, Long> positions, Claim claim) {
        positions.forEach((place, position) -> byPlace.put(place, new Reached(position, claim)));
    }

    /** Empty if no batch has reached the place, or the last one that did has been withdrawn. */
    OptionalLong of(String place) {
        Reached last = byPlace.get(place);
        return last == null || last.claim.processed().isCompletedExceptionally()
                ? OptionalLong.empty()
                : OptionalLong.of(last.position);
    }
}
