package dev.weir.ui.designer.live;

import dev.weir.api.admin.TailedEvent;
import dev.weir.client.ServerException;
import dev.weir.client.Subscription;
import dev.weir.ide.design.LinkId;
import dev.weir.plan.network.Flow;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.RowTable;
import dev.weir.ui.editor.widgets.Values;
import dev.weir.ui.server.Servers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The drawer under the diagram that lists the latest events on one connection, newest first. */
public final class EventWatch {
    private static final int MOST_EVENTS = 100;
    private static final int REFRESH_MS = 250;

    /** @param names those of the statements and types that pass; the source may send others elsewhere */
    record Target(String application, LinkId link, Set<String> names) {
        static Target of(String application, LinkId link, List<Flow> flows) {
            return new Target(
                    application,
                    link,
                    flows.stream()
                            .flatMap(flow -> Stream.concat(
                                    Stream.ofNullable(flow.statement()),
                                    Stream.of(flow.type().name())))
                            .collect(Collectors.toSet()));
        }
    }

    /** One subscription, and what it has brought. The server's thread writes, and the UI thread reads. */
    private static final class Tap {
        private final Target target;
        private final CompletableFuture<Subscription> subscription = new CompletableFuture<>();
        private final Deque<TailedEvent> latest = new ArrayDeque<>();
        private boolean changed;

        Tap(Target target) {
            this.target = target;
        }

        synchronized void add(TailedEvent event) {
            if (target.names.contains(event.statement())) {
                latest.addFirst(event);
                if (latest.size() > MOST_EVENTS) {
                    latest.removeLast();
                }
                changed = true;
            }
        }

        synchronized Optional<List<TailedEvent>> takeIfChanged() {
            Optional<List<TailedEvent>> events = changed ? Optional.of(List.copyOf(latest)) : Optional.empty();
            changed = false;
            return events;
        }
    }

    private final Composite drawer;
    private final Label heading;
    private final RowTable table;
    private final Runnable refresh = this::refresh;
    private @Nullable Tap tap;

    public EventWatch(Composite parent) {
        drawer = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(0, 0, 4, 0)
                .spacing(0, 4)
                .applyTo(drawer);
        heading = new Label(drawer, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).indent(8, 0).applyTo(heading);
        table = new RowTable(drawer, "Time", "Event");
        Forms.large(table.control());
        drawer.setVisible(false);
        drawer.addDisposeListener(event -> close());
    }

    void follow(Optional<Target> target) {
        if (target.equals(Optional.ofNullable(tap).map(open -> open.target))) {
            return;
        }
        close();
        target.ifPresent(this::open);
        drawer.setVisible(target.isPresent());
        drawer.getParent().layout();
    }

    private void open(Target target) {
        var opened = new Tap(target);
        tap = opened;
        table.setRows(List.of());
        say(opened, "Connecting…");
        Background.run("Watching " + target.link, monitor -> {
            try {
                Servers.current()
                        .ifPresent(client -> opened.subscription.complete(
                                client.tail(target.application, target.link.from(), opened::add)));
                say(opened, "Events on " + target.link + ", newest first");
            } catch (ServerException e) {
                say(opened, String.valueOf(e.getMessage()));
            }
        });
        refresh();
    }

    private void say(Tap about, String text) {
        UiThread.later(drawer, () -> {
            if (tap == about) {
                heading.setText(text.replace("&", "&&"));
            }
        });
    }

    private void refresh() {
        if (tap != null) {
            tap.takeIfChanged()
                    .ifPresent(events ->
                            table.setRows(events.stream().map(EventWatch::row).toList()));
            drawer.getDisplay().timerExec(REFRESH_MS, refresh);
        }
    }

    private void close() {
        if (tap != null) {
            tap.subscription.thenAcceptAsync(Subscription::close);
            tap = null;
        }
    }

    private static RowTable.Row row(TailedEvent event) {
        return new RowTable.Row(List.of(Values.timeOfDay(event.time()), event.statement()), event.row());
    }
}
