package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks one of several lanes by a property. Channels and processors agree, and so do successive deployments. */
public final class Partitioning {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final int lanes;
    private final int column;
    private final boolean whole;

    /** With no property, everything goes to the first lane. */
    public Partitioning(EventType type, @Nullable String property, int lanes) {
        this.lanes = lanes;
        column = property == null || lanes == 1 ? -1 : type.column(property);
        whole = column >= 0 && type.property(column).type() instanceof Scalar scalar && scalar.isWhole();
    }

    public int laneOf(Row event) {
        if (column < 0) {
            return 0;
        }
        long hash = whole ? event.getLong(column) : hashOf(event.get(column));
        return (int) (((hash * GOLDEN_RATIO) >>> 32) * lanes >>> 32);
    }

    /** An enum's own hash changes with its class loader. */
    private static int hashOf(@Nullable Object key) {
        return key instanceof Enum<?> constant ? constant.name().hashCode() : Objects.hashCode(key);
    }
}
