package dev.weir.cli.files;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.cli.Progress;
import dev.weir.cli.Terminal;
import dev.weir.embed.Rules;
import dev.weir.embed.Session;
import dev.weir.plan.Statement;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sends the events of several inputs through rules, merged by time, and prints what comes out. */
final class Replay {
    /** How often to look up from the events: to show progress, and to see whether anyone still reads the output. */
    private static final int EVENTS_BETWEEN_CHECKS = 1 << 13;

    private final Terminal terminal;
    private final RowPrinter printer;
    private final RunFaults faults;
    private final PriorityQueue<Feed> pending =
            new PriorityQueue<>(Comparator.comparingLong(Feed::timeMs).thenComparingInt(Feed::position));
    private final Progress progress;
    private long events;

    Replay(Terminal terminal, RowPrinter printer, RunFaults faults) {
        this.terminal = terminal;
        this.printer = printer;
        this.faults = faults;
        this.progress = new Progress(terminal);
    }

    /** @param until gives the time at which to stop the clock from that of the last event; null to stop it there */
    void run(Rules rules, List<Feed> feeds, List<String> statements, @Nullable LongUnaryOperator until)
            throws IOException {
        for (Feed feed : feeds) {
            advance(feed);
        }
        // Timers and schedules count from the first event, and not from 1970.
        long startMs = pending.stream()
                .mapToLong(Feed::timeMs)
                .filter(timeMs -> timeMs != Feed.UNTIMED)
                .min()
                .orElse(0);
        faults.checkFirstTime(startMs);
        try (Session session = rules.startAt(startMs)) {
            statements.forEach(statement -> session.listen(statement, new Output(statement, session)));
            if (sendAll(session)) {
                finish(session, until);
            }
        } finally {
            printer.flush();
        }
    }

    /** Returns false if it stopped early because the output's reader, such as {@code head}, has gone. */
    private boolean sendAll(Session session) throws IOException {
        try (progress) {
            for (Feed feed = pending.poll(); feed != null; feed = pending.poll()) {
                send(feed, session);
                boolean idle = !feed.reader().isReady();
                if (idle) {
                    printer.flush();
                }
                if (++events % EVENTS_BETWEEN_CHECKS == 0 || idle) {
                    if (terminal.out().checkError()) {
                        return false;
                    }
                    progress.show(() -> String.format(Locale.ROOT, "%,d events", events));
                }
                advance(feed);
            }
        }
        return true;
    }

    private void send(Feed feed, Session session) {
        faults.nowAt(feed.reader());
        if (feed.timeMs() >= session.nowMs()) {
            session.advanceTo(feed.timeMs());
        } else if (feed.timeMs() != Feed.UNTIMED) {
            faults.late(session.nowMs() - feed.timeMs());
        }
        session.send(feed.row());
    }

    private void advance(Feed feed) throws IOException {
        if (feed.advance(faults::badRow)) {
            pending.add(feed);
        }
    }

    private void finish(Session session, @Nullable LongUnaryOperator until) {
        faults.nowAt(null);
        if (until != null) {
            session.advanceTo(until.applyAsLong(session.nowMs()));
        }
        printer.flush();
        faults.summarize(events);
        if (until == null && session.nextTimerMs().isPresent()) {
            terminal.err()
                    .println("note: the input ended at " + Instant.ofEpochMilli(session.nowMs())
                            + " with a batch or timer still pending, due at "
                            + Instant.ofEpochMilli(session.nextTimerMs().getAsLong())
                            + ". To run the clock on, add --until +1h or the like.");
        }
        for (Statement statement : session.rules().plan().statements()) {
            int gathered = ClockUse.batchesByEvents(statement)
                    ? session.retained(statement.name()).size()
                    : 0;
            if (gathered > 0) {
                terminal.err()
                        .println("note: '" + statement.name() + "' has a batch still pending, which only more events"
                                + " can complete. It holds " + gathered + ".");
            }
        }
    }

    private final class Output implements RowListener {
        private final String statement;
        private final Session session;

        Output(String statement, Session session) {
            this.statement = statement;
            this.session = session;
        }

        @Override
        public void onInsert(Row row) {
            print("insert", row);
        }

        @Override
        public void onRemove(Row row) {
            print("remove", row);
        }

        private void print(String stream, Row row) {
            if (terminal.outIsTerminal()) {
                progress.clear();
            }
            printer.print(statement, stream, session.nowMs(), row.toMap());
        }
    }
}
