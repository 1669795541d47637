package dev.weir.adapters.jdbc;

import dev.weir.adapters.support.DeadLetters;
import dev.weir.adapters.support.Intake;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Lookups;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A database: it answers look-ups and, with a {@code table}, takes events. */
public final class JdbcAdapter implements OutputAdapter, Lookups {
    private @Nullable Database database;
    private @Nullable Queries queries;
    private @Nullable TableWriter writer;

    /** A database that is away is waited for. Any other fault, such as a wrong password, fails the deployment. */
    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        check(context);
        database = new Database(
                Address.of(settings, context.dataFolder()), settings, context::describe, context::reportError);
        queries = new Queries(database, settings);
        writer = settings.has("table") ? new TableWriter(database, context) : null;
        try {
            Connection first = database.connect();
            if (writer == null) {
                queries.keep(first);
            } else {
                writer.prepare(first);
            }
        } catch (SQLException e) {
            if (!Failures.isAway(e)) {
                throw new IOException(database + ": " + Failures.text(e), e);
            }
            database.noteFailure(e);
        }
        if (writer != null) {
            writer.start();
        }
    }

    private static void check(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        if (!Intake.eventTypes(context).isEmpty()) {
            throw new IOException("a jdbc adapter emits only " + DeadLetters.TYPE
                    + ". To read rows, join a stream with sql:" + context.name() + "['select …'] in a rule.");
        }
        boolean needsTable = !context.receivedTypes().isEmpty() || settings.has("key") || settings.has("keepFor");
        if (needsTable && !settings.has("table")) {
            throw new IOException("name the table to write to, as in table = \"" + context.name() + "\".");
        }
        if (settings.has("keepFor") != settings.has("timeField")) {
            throw new IOException("'keepFor' and 'timeField' go together: how old a row may get, and by which column.");
        }
    }

    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> values) throws IOException {
        return Objects.requireNonNull(queries).rows(query, values);
    }

    @Override
    public void write(Row event) throws IOException {
        writer().add(event);
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        writer().add(event, sequence);
    }

    @Override
    public long lastWritten() throws IOException {
        return writer == null ? 0 : writer.awaitWritten();
    }

    @Override
    public long delivered(long flushed) {
        return writer == null ? flushed : Math.min(flushed, writer.written());
    }

    private TableWriter writer() {
        return Objects.requireNonNull(writer);
    }

    @Override
    public void stop() throws IOException {
        try {
            if (writer != null) {
                writer.stop();
            }
        } finally {
            if (database != null) {
                database.close();
            }
        }
    }
}
