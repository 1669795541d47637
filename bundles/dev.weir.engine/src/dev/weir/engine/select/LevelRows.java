package dev.weir.engine.select;

import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Grouping;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns each element into one for every level of a rollup, by joining it with the level's row. Those rows are saved,
 * because held elements are recognised by the identity of theirs.
 */
final class LevelRows implements Stateful {
    private List<Row> levels = new ArrayList<>();

    LevelRows(Grouping.Levels plan, Scope scope) {
        for (int number = 0; number < plan.count(); number++) {
            BaseRow level = scope.compiler().rows(Grouping.Levels.TYPE).newRow();
            level.set(0, number);
            levels.add(level);
        }
    }

    /** Level by level, finest first. */
    List<?> expand(List<?> elements) {
        List<Tuple> expanded = new ArrayList<>(levels.size() * elements.size());
        for (Row level : levels) {
            for (Object element : elements) {
                List<@Nullable Row> rows =
                        new ArrayList<>(element instanceof Tuple tuple ? tuple.rows() : List.of((Row) element));
                rows.add(level);
                expanded.add(new Tuple(rows.toArray(new Row[0])));
            }
        }
        return expanded;
    }

    @Override
    public void save(StateWriter out) {
        out.write(levels);
    }

    @Override
    public void restore(StateReader in) {
        levels = in.readRows();
    }
}
