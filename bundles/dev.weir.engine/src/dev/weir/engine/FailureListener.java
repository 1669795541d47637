package dev.weir.engine;

/** Hears of a statement or listener that threw. The statement skips that event, and all others carry on. */
@FunctionalInterface
public interface FailureListener {
    /** Throws the first failure to the caller of the engine. */
    FailureListener THROW = failure -> {
        throw failure;
    };

    /** Called once the input that caused the failure is fully processed. */
    void onFailure(StatementFailure failure);
}
