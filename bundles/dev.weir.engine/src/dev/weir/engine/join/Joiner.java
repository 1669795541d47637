package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.engine.rows.Tuple;
import java.util.List;

/** Finds the results that a row of one stream is part of. */
interface Joiner {
    void resultsWith(int stream, Row row, List<Tuple> out);
}
