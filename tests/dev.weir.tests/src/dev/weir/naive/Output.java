package dev.weir.naive;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The rows that a statement puts out during one step. Columns are called c0, c1 and so on. */
final class Output {
    private final List<String> inserted = new ArrayList<>();
    private final List<String> removed = new ArrayList<>();

    void insert(List<@Nullable Object> row) {
        inserted.add(yaml(row));
    }

    void remove(List<@Nullable Object> row) {
        removed.add(yaml(row));
    }

    /** The end of a scenario's step. */
    String expectation() {
        StringJoiner streams = new StringJoiner(", ", ", expect: {out: {", "}}").setEmptyValue("");
        if (!inserted.isEmpty()) {
            streams.add("insert: " + inserted);
        }
        if (!removed.isEmpty()) {
            streams.add("remove: " + removed);
        }
        return streams.toString();
    }

    private static String yaml(List<@Nullable Object> row) {
        StringJoiner columns = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < row.size(); i++) {
            columns.add("c" + i + ": " + row.get(i));
        }
        return columns.toString();
    }
}
