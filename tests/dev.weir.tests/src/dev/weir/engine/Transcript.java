package dev.weir.engine;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import java.util.List;

/** Writes a line for each row of a statement, such as {@code out + T{n=1}}. */
public record Transcript(String statement, List<String> lines) implements RowListener {
    @Override
    public void onInsert(Row row) {
        lines.add(statement + " + " + row);
    }

    @Override
    public void onRemove(Row row) {
        lines.add(statement + " - " + row);
    }
}
