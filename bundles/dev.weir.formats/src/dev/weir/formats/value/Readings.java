package dev.weir.formats.value;

import org.jspecify.annotations.Nullable;

/**
 * What a text means under each of two conventions: a decimal point or a decimal comma, the day or the month first.
 * A reading is null where the text is impossible under that convention.
 */
record Readings<T>(@Nullable T first, @Nullable T second) {
    static <T> Readings<T> none() {
        return new Readings<>(null, null);
    }

    static <T> Readings<T> certain(@Nullable T value) {
        return new Readings<>(value, value);
    }

    boolean isPossible() {
        return first != null || second != null;
    }

    boolean isAmbiguous() {
        return first != null && second != null && !first.equals(second);
    }

    /** The convention that this text proves, if only one can read it. */
    @Nullable
    Side proves() {
        if ((first == null) == (second == null)) {
            return null;
        }
        return first == null ? Side.SECOND : Side.FIRST;
    }

    @Nullable
    T under(Side side) {
        return side == Side.FIRST ? first : second;
    }

    enum Side {
        FIRST,
        SECOND
    }
}
