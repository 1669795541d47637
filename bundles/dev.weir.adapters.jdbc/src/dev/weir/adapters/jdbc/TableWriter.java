package dev.weir.adapters.jdbc;

import dev.weir.adapters.jdbc.Session.Numbered;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Writes events in order, from a queue, on a thread of its own. What gathers during one transaction makes up the next.
 * While the database is away the queue fills, and then pushes back on the events' source.
 */
final class TableWriter {
    private static final int CAPACITY = 10_000;
    private static final long POLL_MS = 50;
    /** Below the 30 seconds that a server gives an adapter to stop. */
    private static final int MAX_STOP_SECONDS = 20;

    private final Database database;
    private final AdapterContext context;
    private final Destination destination;
    private final int batchSize;
    private final BlockingQueue<Numbered> queue = new ArrayBlockingQueue<>(CAPACITY);
    private final Refusals refusals;
    private final CountDownLatch connected = new CountDownLatch(1);
    private long added;
    private volatile boolean stopping;
    private volatile long written;
    private @Nullable Thread thread;

    // The writer thread's own.
    private final List<Numbered> batch = new ArrayList<>();
    private @Nullable Session session;
    private long nextPurgeMs;

    TableWriter(Database database, AdapterContext context) throws IOException {
        this.database = database;
        this.context = context;
        destination = Destination.of(context);
        batchSize = context.settings().integer("batch", 1, CAPACITY);
        refusals = new Refusals(context, destination.table());
    }

    /** Checks the table, or creates it, and takes the connection over. */
    Session prepare(Connection connection) throws SQLException {
        Session prepared = new Session(database, connection, destination);
        session = prepared;
        written = Math.max(written, prepared.written());
        connected.countDown();
        return prepared;
    }

    void start() {
        refusals.start();
        thread = context.startThread("writer", this::run);
    }

    void add(Row event) throws IOException {
        add(event, ++added);
    }

    void add(Row event, long sequence) throws IOException {
        Numbered kept = new Numbered(event.retain(), sequence);
        try {
            while (stopping || !queue.offer(kept, POLL_MS, TimeUnit.MILLISECONDS)) {
                if (stopping) {
                    throw new IOException("the adapter has stopped, and this event was not written.");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while the database's queue was full.");
        }
    }

    /** The number up to which every event is committed or refused. */
    long written() {
        return written;
    }

    /** The same, once the database has been asked. */
    long awaitWritten() throws IOException {
        try {
            while (!connected.await(POLL_MS, TimeUnit.MILLISECONDS)) {
                if (stopping) {
                    throw new IOException("the adapter stopped before the database answered.");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for the database.");
        }
        return written;
    }

    private void run() {
        int failures = 0;
        try {
            while (!database.isClosed() && !(stopping && batch.isEmpty() && queue.isEmpty())) {
                try {
                    step();
                    failures = 0;
                } catch (SQLException e) {
                    dropSession();
                    // A connection that was idle may only be stale, so the first failure is no news.
                    if (++failures > 1) {
                        database.noteFailure(e);
                        database.pauseAfter(failures - 1);
                    }
                }
            }
            finish();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            stopping = true;
        }
    }

    private void step() throws SQLException, InterruptedException {
        // Before the batch is looked at, since a new session may find some of it written.
        session();
        boolean purging = destination.ageing() != null && System.currentTimeMillis() >= nextPurgeMs;
        if (batch.isEmpty() && queue.poll(purging ? 0 : POLL_MS, TimeUnit.MILLISECONDS) instanceof Numbered first) {
            batch.add(first);
            queue.drainTo(batch, batchSize - 1);
        }
        long done = written;
        batch.removeIf(each -> each.sequence() <= done);
        if (!batch.isEmpty()) {
            write(batch);
            batch.clear();
        }
        database.noteSuccess();
        if (purging) {
            purge(session());
        }
    }

    /** Finds the events that the database refuses by halving, and writes the others. */
    private void write(List<Numbered> events) throws SQLException {
        Session current = session();
        try {
            current.write(events);
        } catch (SQLException e) {
            if (!Failures.isAboutRow(e)) {
                throw e;
            } else if (events.size() == 1) {
                refusals.add(events.getFirst().event(), Failures.text(e));
            } else {
                write(events.subList(0, events.size() / 2));
                write(events.subList(events.size() / 2, events.size()));
            }
        }
        written = events.getLast().sequence();
    }

    private Session session() throws SQLException {
        // A server may hang up on a row that is too large.
        if (session != null && !session.isClosed()) {
            return session;
        }
        dropSession();
        return prepare(database.connect());
    }

    /** A purge that fails is tried again later, and holds up no event. */
    private void purge(Session current) {
        long nowMs = System.currentTimeMillis();
        Duration keepFor = Objects.requireNonNull(destination.ageing()).keepFor();
        try {
            nextPurgeMs = current.purgeSome(nowMs) ? nowMs : nowMs + Purge.intervalMs(keepFor);
        } catch (SQLException e) {
            nextPurgeMs = nowMs + Purge.intervalMs(keepFor);
            dropSession();
            if (!Failures.isAway(e)) {
                context.reportError("Old rows of " + destination.table() + " were not deleted: " + Failures.text(e));
            }
        }
    }

    private void dropSession() {
        if (session != null) {
            session.close();
            session = null;
        }
    }

    private void finish() {
        long done = written;
        long left = queue.size()
                + batch.stream().filter(each -> each.sequence() > done).count();
        // A durable application writes those again, and its progress must outlast the adapter.
        if (destination.durable()) {
            return;
        }
        if (left > 0) {
            context.reportError("The adapter stopped with " + left + " events not written to " + database + ".");
        } else if (session != null) {
            try {
                session.forgetProgress();
            } catch (SQLException e) {
                // The row stays behind, as it does after a crash, and nothing reads it again.
            }
        }
    }

    /** Goes on writing for as long as one time-out, and then reports what is left. */
    void stop() throws IOException {
        stopping = true;
        try {
            if (thread != null) {
                thread.join(Duration.ofSeconds(Math.min(database.timeoutSeconds(), MAX_STOP_SECONDS)));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        database.close();
        StopSignal.join(thread);
        refusals.stop();
    }
}
