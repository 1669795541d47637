package dev.weir.engine.window;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.RuleException;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.time.Span;
import dev.weir.plan.Expr;
import dev.weir.plan.Period;
import java.util.List;

/** Where a window stands: its statement, the slot in which its expressions find a row, and its receiver. */
public record WindowSite(Scope scope, int slot, EventType type, Receiver out) {
    WindowSite to(Receiver receiver) {
        return new WindowSite(scope, slot, type, receiver);
    }

    Compiler compiler() {
        return scope.compiler();
    }

    long nowMs() {
        return scope.nowMs();
    }

    Span span(Period period) {
        return new Span(period, scope).fixed();
    }

    Object evaluate(Evaluator expression, Row row) {
        scope.frame().slots[slot] = row;
        return expression.require(scope.frame());
    }

    long timestampOf(Expr timestampMs, Row row) {
        scope.frame().slots[slot] = row;
        if (scope.evaluate(timestampMs) instanceof Long value) {
            return value;
        }
        throw nullTimestamp();
    }

    public static RuleException nullTimestamp() {
        return new RuleException("The window's timestamp is null. Filter such events out, or use coalesce.");
    }

    /** Passes a change on, unless it is none. */
    void emit(List<Row> inserted, List<Row> removed) {
        if (!inserted.isEmpty() || !removed.isEmpty()) {
            out.update(inserted, removed);
        }
    }
}
