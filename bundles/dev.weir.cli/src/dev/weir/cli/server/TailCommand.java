package dev.weir.cli.server;

import dev.weir.api.admin.TailedEvent;
import dev.weir.cli.files.RowPrinter;
import dev.weir.client.Subscription;
import dev.weir.client.WeirClient;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir tail}. */
@Command(
        name = "tail",
        description = "Follows an application's output. A reader that falls behind misses rows, and slows nothing.",
        footer = {"  weir tail signals", "  weir tail signals big_move_WSC --limit 10 --format csv"})
public final class TailCommand extends ApplicationCommand {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NODE|STATEMENT",
            description = "Default: the output of every processor.")
    private @Nullable String target;

    @Option(
            names = "--format",
            paramLabel = "FORM",
            description = "jsonl, csv or table. Default: a table on a terminal, else jsonl.")
    private RowPrinter.@Nullable Form form;

    @Option(names = "--limit", paramLabel = "N", description = "End after this many rows.")
    private long limit = Long.MAX_VALUE;

    @Override
    int run(WeirClient server) throws InterruptedException {
        RowPrinter printer = RowPrinter.of(form, terminal(), List.of(), ZoneOffset.UTC);
        AtomicLong printed = new AtomicLong();
        Subscription subscription = server.tail(application, target, event -> {
            synchronized (printer) {
                if (printed.getAndIncrement() < limit) {
                    print(printer, event);
                }
            }
        });
        err().println("following " + application + (target == null ? "" : " " + target) + "; Ctrl-C ends");
        return follow(subscription, () -> {
            synchronized (printer) {
                printer.flush();
                return printed.get() >= limit;
            }
        });
    }

    private void print(RowPrinter printer, TailedEvent event) {
        if (event.skipped() > 0) {
            err().println("missed " + TextTable.count(event.skipped()) + " rows that came too fast");
        }
        printer.print(event.statement(), event.stream(), event.time(), event.row());
    }
}
