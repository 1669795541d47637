package dev.weir.journal;

/** How much a journal keeps. Its oldest segment goes when all of it is too old, or when the whole is too large. */
public record Retention(long maxAgeMs, long maxBytes) {
    public static final Retention FOR_EVER = new Retention(Long.MAX_VALUE, Long.MAX_VALUE);

    public Retention {
        if (maxAgeMs <= 0 || maxBytes <= 0) {
            throw new IllegalArgumentException("A retention's age and size must be above zero.");
        }
    }
}
