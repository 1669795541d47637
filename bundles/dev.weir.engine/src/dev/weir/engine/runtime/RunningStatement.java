package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.engine.StatementStatus;
import dev.weir.engine.codegen.Compiler;
import dev.weir.plan.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What all copies of a statement share: its plan, compiled code, listeners and counters. */
public final class RunningStatement {
    private final Statement plan;
    private final int rank;
    private final Switchboard board;
    private final Compiler compiler;
    private final Consumer<StatementFailure> onFailure;
    private RowListener[] listeners = {};
    private @Nullable Observer observer;

    private long failures;
    private boolean heard = true;

    /** @param rank its place in the order in which statements get an event */
    public RunningStatement(
            Statement plan, int rank, Switchboard board, Compiler compiler, Consumer<StatementFailure> onFailure) {
        this.plan = plan;
        this.rank = rank;
        this.board = board;
        this.compiler = compiler;
        this.onFailure = onFailure;
    }

    public Statement plan() {
        return plan;
    }

    public Switchboard board() {
        return board;
    }

    public int rank() {
        return rank;
    }

    public Compiler compiler() {
        return compiler;
    }

    public boolean isEnabled() {
        return !board.isOff(rank);
    }

    public void setEnabled(boolean on) {
        board.setOff(rank, !on);
        findSoleListener();
    }

    /** From now on no listener is added. Its rows are still counted and traced. */
    public void refuseListeners() {
        heard = false;
    }

    public void addListener(RowListener listener) {
        if (!heard) {
            return;
        }
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
        findSoleListener();
    }

    public void removeListener(RowListener listener) {
        listeners = Arrays.stream(listeners)
                .filter(other -> !other.equals(listener))
                .toArray(RowListener[]::new);
        findSoleListener();
    }

    private void findSoleListener() {
        board.setSoleListener(rank, listeners.length == 1 && observer == null && isEnabled() ? listeners[0] : null);
    }

    public StatementStatus status(long rowsHeld, long bytesHeld) {
        return new StatementStatus(
                plan.name(), isEnabled(), eventsIn(), board.rowsOut(rank), failures, rowsHeld, bytesHeld);
    }

    public @Nullable Observer observer() {
        return observer;
    }

    public void setObserver(@Nullable Observer newObserver) {
        observer = newObserver;
        board.setTraced(rank, newObserver != null);
        findSoleListener();
    }

    /** Notes, if the statement is traced, that its {@code where} or {@code having} refused what is in the frame. */
    public void refused(String clause, Scope scope) {
        if (observer != null) {
            observer.refused(clause, scope);
        }
    }

    /** Notes, if the statement is traced, that this row was built from what is in the frame. */
    public void built(Row row, Scope scope) {
        if (observer != null) {
            observer.built(row, scope);
        }
    }

    public long eventsIn() {
        return board.eventsIn(rank);
    }

    public void countEvents(int count) {
        board.countEvents(rank, count);
    }

    public void emit(List<Row> inserted, List<Row> removed) {
        if (listeners.length == 0 && observer == null) {
            board.countRows(rank, isEnabled() ? inserted.size() + removed.size() : 0);
            return;
        }
        for (int i = 0; i < inserted.size(); i++) {
            emit(inserted.get(i), true);
        }
        for (int i = 0; i < removed.size(); i++) {
            emit(removed.get(i), false);
        }
    }

    /** A listener that throws is reported, and neither the statement nor the other listeners notice. */
    public void emit(Row row, boolean inserted) {
        if (!isEnabled()) {
            return;
        }
        board.countRows(rank, 1);
        if (observer != null) {
            observer.emitted(row);
        }
        for (RowListener listener : listeners) {
            try {
                if (inserted) {
                    listener.onInsert(row);
                } else {
                    listener.onRemove(row);
                }
            } catch (RuntimeException | LinkageError | StackOverflowError e) {
                fail(row, e);
            }
        }
    }

    public void fail(@Nullable Row event, Throwable cause) {
        failures++;
        if (observer != null) {
            observer.failed(cause);
        }
        onFailure.accept(new StatementFailure(plan, event == null ? null : event.retain(), false, cause));
    }

    void stop(String reason) {
        if (isEnabled()) {
            setEnabled(false);
            failures++;
            onFailure.accept(new StatementFailure(plan, null, true, new RuleException(reason)));
        }
    }
}
