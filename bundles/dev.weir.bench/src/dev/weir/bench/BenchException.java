package dev.weir.bench;

/** A benchmark cannot be run, or its output is wrong. The message is written for the user. */
public final class BenchException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BenchException(String message) {
        super(message);
    }
}
