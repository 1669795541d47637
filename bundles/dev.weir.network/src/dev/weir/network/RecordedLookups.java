package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Lookups;
import dev.weir.engine.Rows;
import dev.weir.engine.Values;
import dev.weir.journal.Journal;
import dev.weir.network.journal.Answers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The look-ups of a durable application. The answers are journaled, failures too, so a replay asks no database. Only a
 * record that had not been processed before a crash needs one, which is then started for the purpose.
 */
final class RecordedLookups implements Lookups {
    private final Graph graph;
    private final Values values;
    private final Map<String, AdapterHost> borrowed = new ConcurrentHashMap<>();
    private volatile @Nullable Answers answers;

    RecordedLookups(Graph graph) {
        this.graph = graph;
        values = new Values(graph.release().classes());
    }

    void use(Answers journaled) {
        answers = journaled;
    }

    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> arguments) throws IOException {
        Answers journaled = answers;
        if (journaled == null || Passage.currentIn(graph) == null) {
            // No record is being played, so this is a query that only reads.
            return new DatabaseLookups(graph).rows(query, arguments);
        }
        byte[] question = Values.save(List.of(query.database(), query.sql(), Rows.writer(query.columns()), arguments));
        Object answer = values.load(journaled.recall(question, () -> ask(query, arguments)))
                .getFirst();
        if (answer instanceof List<?> rows) {
            return rows.stream().map(row -> columnsOf((Row) row)).toList();
        }
        throw new IOException(String.valueOf(answer));
    }

    /** Saves the rows, or else the reason why there are none. */
    private byte[] ask(Query query, List<@Nullable Object> arguments) {
        try {
            RowWriter writer = Rows.writer(query.columns(), graph.release().classes());
            List<Row> rows = new ArrayList<>();
            for (@Nullable Object[] columns : database(query.database()).lookUp(query, arguments)) {
                for (int column = 0; column < columns.length; column++) {
                    writer.set(column, columns[column]);
                }
                rows.add(writer.retain());
            }
            byte[] saved = Values.save(List.of(rows));
            if (saved.length > Journal.MAX_RECORD_BYTES / 2) {
                throw new IOException("its result is too large to journal. Have it return fewer rows.");
            }
            return saved;
        } catch (IOException | RuntimeException e) {
            return Values.save(List.of(graph.site().secrets.redact(String.valueOf(e.getMessage()))));
        }
    }

    private static @Nullable Object[] columnsOf(Row row) {
        @Nullable Object[] columns = new Object[row.type().size()];
        for (int column = 0; column < columns.length; column++) {
            columns[column] = row.get(column);
        }
        return columns;
    }

    private AdapterHost database(String name) {
        return graph.adapter(name)
                .orElseGet(() -> borrowed.computeIfAbsent(
                        name, key -> AdapterHost.start(graph.site(), ((AdapterNode) graph.node(key)).spec(), null)));
    }

    /** Stops the adapters that were started only to answer. */
    void release() {
        borrowed.values().forEach(AdapterHost::stop);
        borrowed.clear();
    }
}
