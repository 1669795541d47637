package dev.weir.cli.files;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.cli.Progress;
import dev.weir.cli.Terminal;
import dev.weir.embed.Rules;
import dev.weir.engine.EventOrder;
import dev.weir.plan.network.Ordering;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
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

    private final boolean printsLate;
    private final List<String> types;
    private final @Nullable EventOrder order;
    private final Runner.Factory runners;
    private @Nullable Runner runner;
    private long events;

    /**
     * @param printsLate whether events that come too late to be put in order are printed, and not just counted
     * @param ordering null to process events as they come
     */
    Replay(
            Rules rules,
            Runner.Factory runners,
            boolean printsLate,
            @Nullable Ordering ordering,
            Terminal terminal,
            RowPrinter printer,
            RunFaults faults) {

        this.runners = runners;
        this.printsLate = printsLate;
        this.types = rules.eventTypes().stream().map(EventType::name).toList();
        this.order = ordering == null ? null : new EventOrder(ordering, types, List.of(), new InOrder());
        this.terminal = terminal;
        this.printer = printer;
        this.faults = faults;
        this.progress = new Progress(terminal);
    }

    /** @param until gives the time at which to stop the clock from that of the last event; null to stop it there */
    void run(List<Feed> feeds, @Nullable LongUnaryOperator until) throws IOException {
        for (Feed feed : feeds) {
            advance(feed);
        }
        // Timers and schedules count from the first event, and not from 1970.
        OptionalLong firstMs = pending.stream()
                .mapToLong(Feed::timeMs)
                .filter(timeMs -> timeMs != Feed.UNTIMED)
                .min();
        faults.checkFirstTime(firstMs.orElse(0));
        try {
            if (order == null) {
                start(firstMs.orElse(0));
            } else if (firstMs.isEmpty()) {
                order.startAt(0);
            }
            if (sendAll()) {
                finish(until);
            }
        } finally {
            printer.flush();
            if (runner != null) {
                runner.close();
            }
        }
    }

    private void start(long timeMs) {
        runner = runners.start(timeMs, this::print);
    }

    /** Returns false if it stopped early because the output's reader, such as {@code head}, has gone. */
    private boolean sendAll() throws IOException {
        try (progress) {
            for (Feed feed = pending.poll(); feed != null; feed = pending.poll()) {
                send(feed);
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

    private void send(Feed feed) {
        faults.nowAt(feed.reader());
        if (order == null) {
            sendAtOnce(feed, requireNonNull(runner));
        } else if (!order.offer(-1, types.indexOf(feed.row().type().name()), feed.row(), feed.timeMs(), 0)) {
            if (printsLate) {
                printer.print(Ordering.LATE, "insert", feed.timeMs(), feed.row().toMap());
            } else {
                faults.leftOut();
            }
        }
    }

    private void sendAtOnce(Feed feed, Runner to) {
        if (feed.timeMs() >= to.nowMs()) {
            to.advanceTo(feed.timeMs());
        } else if (feed.timeMs() != Feed.UNTIMED) {
            faults.late(to.nowMs() - feed.timeMs());
        }
        to.send(feed.row());
    }

    private void advance(Feed feed) throws IOException {
        if (feed.advance(faults::badRow)) {
            pending.add(feed);
        }
    }

    private void finish(@Nullable LongUnaryOperator until) throws IOException {
        faults.nowAt(null);
        if (order != null) {
            order.flush();
        }
        Runner running = requireNonNull(runner);
        if (until != null) {
            running.advanceTo(until.applyAsLong(running.nowMs()));
        }
        Runner.Pending left = running.finish();
        printer.flush();
        faults.summarize(events);
        if (until == null && left.timerMs().isPresent()) {
            terminal.err()
                    .println("note: the input ended at " + Instant.ofEpochMilli(running.nowMs())
                            + " with a batch or timer still pending, due at "
                            + Instant.ofEpochMilli(left.timerMs().getAsLong())
                            + ". To run the clock on, add --until +1h or the like.");
        }
        left.gathered().forEach((statement, gathered) -> {
            if (gathered > 0) {
                terminal.err()
                        .println("note: '" + statement + "' has a batch still pending, which only more events"
                                + " can complete. It holds " + gathered + ".");
            }
        });
    }

    private void print(String statement, boolean removal, long timeMs, Row row) {
        if (terminal.outIsTerminal()) {
            progress.clear();
        }
        printer.print(statement, removal ? "remove" : "insert", timeMs, row.toMap());
    }

    private final class InOrder implements EventOrder.Target {
        @Override
        public void advanceTo(long timeMs) {
            if (runner == null) {
                start(timeMs);
            } else {
                runner.advanceTo(timeMs);
            }
        }

        @Override
        public void send(int type, Row event) {
            // The reader has moved on since this event, so its place would mislead.
            faults.nowAt(null);
            requireNonNull(runner).send(event);
        }
    }
}
