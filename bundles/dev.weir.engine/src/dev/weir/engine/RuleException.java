package dev.weir.engine;

/** A fault in the user's rules or data that shows only at run time. Its message is written for the user. */
public final class RuleException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RuleException(String message) {
        super(message);
    }

    public RuleException(String message, Throwable cause) {
        super(message, cause);
    }
}
