package dev.weir.cli.server;

import static dev.weir.cli.server.TextTable.count;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.TailedEvent;
import dev.weir.bench.load.Load;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Pace;
import dev.weir.cli.Progress;
import dev.weir.cli.Terminal;
import dev.weir.client.LocalServer;
import dev.weir.client.Subscription;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.Durations;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The demo's script: start, deploy, show some alerts, warm up, measure, report. */
record Demo(Terminal terminal, int connections, long rate, Duration length) {
    private static final int ALERTS_OF_EACH_KIND = 3;

    /** Enough ticks, at {@link #PREVIEW_RATE}, for each symbol's windows to fill. */
    private static final Duration PREVIEW = Duration.ofMillis(500);

    private static final long PREVIEW_RATE = 20_000;

    void run(LocalServer local, Path sample) throws IOException, InterruptedException {
        say("Weir demo: 400 rules watch 200 of 1,470 stock symbols for big moves and rising runs.%n");
        long startNs = System.nanoTime();
        WeirClient server = local.start(List.of());
        say("Started a server on %s in %s.", server.url(), Durations.format(System.nanoTime() - startNs));
        startNs = System.nanoTime();
        String application = server.deploy(sample).application();
        say(
                "Deployed samples/signals in %s:  feed -> ticks -> rules -> alerts",
                Durations.format(System.nanoTime() - startNs));

        try (LoadGenerator generator = LoadGenerator.ofTicks(feed(server.status(application)), connections);
                Progress progress = new Progress(terminal)) {
            showAlerts(server, application, generator);
            say("%nSending %s ticks a second over %d TCP connections.", count(rate * connections), connections);
            generator.run(Pace.exactly(rate, length), ticks -> show(progress, "warming up", ticks));
            awaitBacklog(server, application, generator.sent());
            server.resetLatency(application);
            Load.Sent sent = generator.run(Pace.exactly(rate, length), ticks -> show(progress, "measuring", ticks));
            generator.finish();
            progress.clear();
            report(sent, server.latency(application));
        }
    }

    /** Ticks that still wait in the sockets belong to the warm-up, and must not be measured. */
    private static void awaitBacklog(WeirClient server, String application, long sent) throws InterruptedException {
        long deadlineNs = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (server.status(application).node("feed").orElseThrow().out() < sent && System.nanoTime() < deadlineNs) {
            TimeUnit.MILLISECONDS.sleep(50);
        }
    }

    private static InetSocketAddress feed(ApplicationStatus status) {
        String listening = status.node("feed").orElseThrow().detail();
        return new InetSocketAddress("127.0.0.1", Integer.parseInt(listening.replaceFirst(".*:", "")));
    }

    private void showAlerts(WeirClient server, String application, LoadGenerator generator)
            throws IOException, InterruptedException {
        BlockingQueue<TailedEvent> alerts = new LinkedBlockingQueue<>();
        Subscription tail = server.tail(application, null, alerts::add);
        try (tail) {
            generator.run(Pace.exactly(PREVIEW_RATE / (double) connections, PREVIEW));
            TextTable table = new TextTable("rule", "price", "why");
            int moves = 0;
            int runs = 0;
            while (moves < ALERTS_OF_EACH_KIND || runs < ALERTS_OF_EACH_KIND) {
                TailedEvent alert = alerts.poll(1, TimeUnit.MINUTES);
                if (alert == null) {
                    throw new IOException("the sample raised too few alerts. Has it been changed?");
                }
                String price = String.format(Locale.ROOT, "%.2f", alert.row().get("lastPrice"));
                if (alert.row().get("perc(lastPrice)") instanceof Double change && moves++ < ALERTS_OF_EACH_KIND) {
                    table.add(
                            alert.statement(), price, String.format(Locale.ROOT, "moved %+.1f%% in one tick", change));
                } else if (alert.row().get("trend(lastPrice)") instanceof Number run && runs++ < ALERTS_OF_EACH_KIND) {
                    table.add(alert.statement(), price, run + " ever higher prices in a row");
                }
            }
            say("%nSome of the first alerts%n%s", table);
        }
    }

    private void report(Load.Sent sent, LatencyReport latency) {
        long alerts = latency.paths().stream().mapToLong(PathLatency::count).sum();
        say(
                "%nThroughput%n  %s ticks in %.1f s: %s a second. They raised %s alerts (%.1f%%).",
                count(sent.events()),
                sent.elapsedNs() / 1e9,
                count(sent.eventsPerSecond()),
                count(alerts),
                100.0 * alerts / Math.max(1, sent.events()));
        say("%nLatency, from the socket read to the POJO%n%s", LatencyText.percentiles(latency));
        LatencyText.typical(latency)
                .ifPresent(trace -> say("%n%s", LatencyText.trace("A typical alert, hop by hop", trace)));
        say("%nNext%n  weir ide samples/signals    see and change the rules, deploy with one click%n"
                + "  weir new alarms             start a project of your own");
    }

    private void say(String format, Object... values) {
        terminal.out().println(String.format(Locale.ROOT, format, values));
    }

    private static void show(Progress progress, String phase, long ticks) {
        progress.show(() -> "  " + phase + ": " + count(ticks) + " ticks");
    }
}
