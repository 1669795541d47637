package dev.weir.engine.eval;

import dev.weir.engine.rows.BaseRow;

/** A compiled {@code select} clause that overwrites every column of an existing row. */
@FunctionalInterface
public interface Projection {
    void write(Frame frame, BaseRow row);
}
