package dev.weir.naive;

import org.jspecify.annotations.Nullable;

/** An event of type {@code A} or {@code B}. Ids rise in order of arrival. */
record Event(
        String type, int id, @Nullable String k, @Nullable Integer n, long arrivedMs) {

    boolean hasKeyOf(Event other) {
        return k != null && k.equals(other.k);
    }

    boolean isAbove(Event other) {
        return n != null && other.n != null && n > other.n;
    }
}
