package dev.weir.ui.server.events;

import dev.weir.api.admin.TailedEvent;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.RowTable;
import dev.weir.ui.editor.widgets.Values;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.Feed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The latest events of what is followed, newest first. However fast they come, the table is drawn five times a second. */
final class EventTail {
    private static final int KEPT = 200;
    private static final int REDRAW_MS = 200;

    private final RowTable table;
    private final Label note;
    private final Feed<Source> feed = new Feed<>("Following events", this::feedChanged);
    private Optional<Source> source = Optional.empty();
    private Buffer buffer = new Buffer();

    private record Source(Application application, Optional<String> target) {}

    EventTail(Composite parent) {
        table = new RowTable(parent, "Time", "From");
        note = Forms.wide(Forms.label(parent, ""));
        note.addDisposeListener(event -> feed.stop());
    }

    void follow(Application application, Optional<String> target) {
        var wanted = new Source(application, target);
        if (!source.equals(Optional.of(wanted))) {
            source = Optional.of(wanted);
            buffer = new Buffer();
            table.setRows(List.of());
            note.setText("Connecting…");
        }
        Buffer into = buffer;
        application
                .client()
                .ifPresent(client ->
                        feed.follow(wanted, () -> client.tail(application.name(), target.orElse(null), into::add)));
    }

    void stop(String reason) {
        feed.stop();
        note.setText(reason);
    }

    void clear() {
        buffer.clear();
        redraw();
    }

    void setFocus() {
        table.control().setFocus();
    }

    private void feedChanged(String problem) {
        note.setText(problem.isEmpty() ? buffer.summary() : problem);
    }

    private void redraw() {
        if (!note.isDisposed()) {
            table.setRows(buffer.take().stream().map(EventTail::rowOf).toList());
            note.setText(buffer.summary());
        }
    }

    private static RowTable.Row rowOf(TailedEvent event) {
        String from = event.statement() + (event.stream().equals("remove") ? " (removed)" : "");
        return new RowTable.Row(List.of(Values.timeOfDay(event.time()), from), event.row());
    }

    /** Written by the subscription's thread and read by the UI thread. */
    private final class Buffer {
        private final Deque<TailedEvent> events = new ArrayDeque<>();
        private long seen;
        private long skipped;
        private boolean redrawDue;

        synchronized void add(TailedEvent event) {
            events.addFirst(event);
            if (events.size() > KEPT) {
                events.removeLast();
            }
            seen++;
            skipped += event.skipped();
            if (!redrawDue) {
                redrawDue = true;
                UiThread.later(note, () -> note.getDisplay().timerExec(REDRAW_MS, EventTail.this::redraw));
            }
        }

        synchronized List<TailedEvent> take() {
            redrawDue = false;
            return List.copyOf(events);
        }

        synchronized void clear() {
            events.clear();
            seen = 0;
            skipped = 0;
        }

        synchronized String summary() {
            if (seen == 0) {
                return "Waiting for events.";
            }
            return Values.count(seen, "event")
                    + (seen > KEPT ? ", of which the latest %,d are shown".formatted(KEPT) : "")
                    + (skipped > 0 ? "; %,d more came too fast to follow".formatted(skipped) : "")
                    + ".";
        }
    }
}
