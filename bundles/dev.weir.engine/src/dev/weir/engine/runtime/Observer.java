package dev.weir.engine.runtime;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/** Follows one statement's steps, to explain them. Each call finds the scope's frame as the statement left it. */
public interface Observer {
    /** @param event null for a clock step */
    void begin(@Nullable Row event);

    /** @param clause {@code where} or {@code having} */
    void refused(String clause, Scope scope);

    void built(Row row, Scope scope);

    void emitted(Row row);

    void failed(Throwable cause);

    void end();
}
