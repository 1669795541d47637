package dev.weir.network.journal;

import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Lookups;
import dev.weir.engine.Rows;
import dev.weir.engine.Values;
import dev.weir.journal.Journal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Look-ups that take their answers, failures too, from the journal. Only a new question goes to a database. */
public final class JournaledLookups implements Lookups {
    private final Answers answers;
    private final Lookups databases;
    private final ClassLoader classes;
    private final Values values;
    private final UnaryOperator<String> redact;

    /** @param redact takes the secrets out of a failure's message */
    public JournaledLookups(Answers answers, Lookups databases, ClassLoader classes, UnaryOperator<String> redact) {
        this.answers = answers;
        this.databases = databases;
        this.classes = classes;
        this.redact = redact;
        values = new Values(classes);
    }

    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> arguments) throws IOException {
        byte[] question = Values.save(List.of(query.database(), query.sql(), Rows.writer(query.columns()), arguments));
        Object answer = values.load(answers.recall(question, () -> ask(query, arguments)))
                .getFirst();
        if (answer instanceof List<?> rows) {
            return rows.stream().map(row -> columnsOf((Row) row)).toList();
        }
        throw new IOException(String.valueOf(answer));
    }

    /** Saves the rows, or else the reason why there are none. */
    private byte[] ask(Query query, List<@Nullable Object> arguments) {
        try {
            RowWriter writer = Rows.writer(query.columns(), classes);
            List<Row> rows = new ArrayList<>();
            for (@Nullable Object[] columns : databases.rows(query, arguments)) {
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
            return Values.save(List.of(redact.apply(String.valueOf(e.getMessage()))));
        }
    }

    private static @Nullable Object[] columnsOf(Row row) {
        @Nullable Object[] columns = new Object[row.type().size()];
        for (int column = 0; column < columns.length; column++) {
            columns[column] = row.get(column);
        }
        return columns;
    }
}
