package dev.weir.engine.fused;

import dev.weir.api.RowListener;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.KeyedRing;
import dev.weir.engine.runtime.Dispatcher;
import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.time.Span;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import org.jspecify.annotations.Nullable;

/** The part of a fused statement that takes the events of one stream. It is done with each when it returns. */
abstract class FusedOperator extends Subscription {
    final Frame frame;
    final RunningStatement statement;
    private final Dispatcher dispatcher;

    FusedOperator(Scope scope, Source.Events events, Phase phase) {
        super(scope, events, phase, false);
        frame = scope.frame();
        statement = scope.statement();
        dispatcher = scope.dispatcher();
    }

    final long nowMs() {
        return dispatcher.nowMs();
    }

    /** The row is usually the one that is already there, and storing a reference costs a collector's barrier. */
    final void bind(int slot, BaseRow row) {
        if (frame.slots[slot] != row) {
            frame.slots[slot] = row;
        }
    }

    final @Nullable RowListener soleListener() {
        return board.soleListener(rank);
    }

    final void countRow() {
        board.countRows(rank, 1);
    }

    /** Reports a key that cannot be worked out. Its row is still held, and equals no other. */
    final int failedKey(BaseRow row, Throwable cause) {
        statement.fail(row, cause);
        return KeyedRing.NO_KEY;
    }

    /** Null unless the stream has a time window. */
    static @Nullable Span periodOf(Stream stream, Scope scope) {
        return switch (windowOf(stream)) {
            case Window.Time time -> new Span(time.period(), scope).fixed();
            case Window.ExternallyTimed timed -> new Span(timed.period(), scope).fixed();
            case null, default -> null;
        };
    }

    /** The most rows that the stream's window holds. */
    static int lengthOf(Stream stream, Scope scope) {
        return windowOf(stream) instanceof Window.Length length ? scope.count(length.size(), 1) : Integer.MAX_VALUE;
    }

    static @Nullable Window windowOf(Stream stream) {
        return stream.windows().stack().isEmpty()
                ? null
                : stream.windows().stack().getFirst();
    }
}
