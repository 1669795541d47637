package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Scope;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The event path of a {@link KeyedWindow}, which {@link Copies} copies for each shape. */
final class JoinKernel extends KeyedWindow {
    private static final KeyedWindow.Traits IS = Copies.traits(MethodHandles.lookup(), KeyedWindow.Traits.class);
    private static final KeyedWindow.@Nullable Code ONLY_CODE =
            Copies.code(MethodHandles.lookup(), KeyedWindow.Code.class);

    JoinKernel(KeyedWindow.Recipe recipe, Scope scope) {
        super(recipe, scope);
    }

    private KeyedWindow.Code code() {
        return ONLY_CODE != null ? ONLY_CODE : code;
    }

    @Override
    public void deliver(BaseRow event) {
        BaseRow row = IS.rowClass().cast(event);
        int hash = hashOf(row);
        if (IS.holds()) {
            long nowMs = IS.timed() ? nowMs() : 0;
            add(row, hash, nowMs);
            if (IS.timed() && !timer.isSet()) {
                timer.set(requireNonNull(period).after(nowMs));
            }
        }
        if (IS.otherSlot() >= 0) {
            for (int i = other.ring.find(hash) - 1; i >= 0; i--) {
                join(row, other.ring.cell(other.ring.found(i)));
            }
        }
    }

    @Override
    void hold(BaseRow row, long stampMs) {
        add(row, hashOf(row), stampMs);
    }

    private int hashOf(BaseRow row) {
        bind(IS.slot(), row);
        try {
            return code().hasher().hash(frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            return failedKey(row, e);
        }
    }

    private void add(BaseRow row, int hash, long stampMs) {
        if (!IS.timed() && ring.size() == length) {
            ring.dropOldest();
        }
        int number = ring.add(row, hash);
        if (IS.timed()) {
            ring.setStamp(number, stampMs);
        }
    }

    private void join(BaseRow row, int cell) {
        BaseRow partner = IS.otherClass().cast(code().partner());
        other.ring.read(cell, partner);
        bind(IS.otherSlot(), IS.copiesRows() ? partner.retain() : partner);
        if (IS.copiesRows()) {
            bind(IS.slot(), row.retain());
        }
        try {
            Output result = requireNonNull(code().output());
            if (code().on().test(frame) && result.passesWhere(this, null)) {
                result.emit(this, null, null);
            }
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
        }
    }
}
