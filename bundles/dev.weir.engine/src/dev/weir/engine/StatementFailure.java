package dev.weir.engine;

import dev.weir.api.Row;
import dev.weir.plan.Statement;
import org.jspecify.annotations.Nullable;

/** A statement could not process an event or a timer. */
public final class StatementFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String statement;
    private final transient @Nullable Row event;
    private final boolean stopped;

    public StatementFailure(Statement plan, @Nullable Row event, boolean stopped, Throwable cause) {
        super(
                "Statement '" + plan.name() + "' (" + plan.location() + ") " + (stopped ? "was stopped" : "failed")
                        + (event == null ? "" : " on " + event) + ": "
                        + (cause instanceof RuleException ? cause.getMessage() : cause),
                cause);
        this.statement = plan.name();
        this.event = event;
        this.stopped = stopped;
    }

    public String statement() {
        return statement;
    }

    /** The event being processed; null for a timer. */
    public @Nullable Row event() {
        return event;
    }

    /** Whether the statement is now switched off, because it went past the step budget. */
    public boolean stopped() {
        return stopped;
    }
}
