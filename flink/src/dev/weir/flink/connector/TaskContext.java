package dev.weir.flink.connector;

import dev.weir.adapters.support.DeadLetters;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.Receipt;
import dev.weir.api.adapter.Settings;
import dev.weir.engine.Rows;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Stamp;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Lets the server's own decoders and encoders work inside a connector, so that both read and write the same messages.
 * Threads, positions and acknowledgements are Flink's business.
 */
final class TaskContext implements AdapterContext {
    private static final Logger LOG = LoggerFactory.getLogger(TaskContext.class);

    private final AdapterSite site;
    private final Settings settings;
    private Consumer<Event> receiver = event -> {};
    private int partition;

    TaskContext(AdapterSite site) {
        this.site = site;
        settings = site.settings();
    }

    /** Says where the next events are from, and where they go. Each is valid during the call. */
    void direct(int newPartition, Consumer<Event> newReceiver) {
        partition = newPartition;
        receiver = newReceiver;
    }

    @Override
    public String application() {
        return site.application();
    }

    @Override
    public String name() {
        return site.plan().name();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public List<EventType> emittedTypes() {
        return site.plan().emits();
    }

    @Override
    public List<EventType> receivedTypes() {
        return site.receivedTypes();
    }

    @Override
    public Path dataFolder() {
        return Path.of(Objects.requireNonNullElse(site.dataFolder(), ""));
    }

    @Override
    public Optional<String> journalId() {
        return Optional.empty();
    }

    @Override
    public OptionalLong position(String place) {
        return OptionalLong.empty();
    }

    @Override
    public Optional<String> refusal() {
        return Optional.empty();
    }

    @Override
    public Outlet openOutlet() {
        return new TaskOutlet();
    }

    @Override
    public Thread startThread(String purpose, Runnable work) {
        throw new UnsupportedOperationException("A connector runs on Flink's threads.");
    }

    @Override
    public void reportError(String message) {
        LOG.warn("{}: {}", name(), message);
    }

    @Override
    public void describe(String status) {
        LOG.info("{}: {}", name(), status);
    }

    private final class TaskOutlet implements Outlet {
        private final List<RowWriter> rows = emittedTypes().stream()
                .map(emitted -> Rows.writer(emitted, TaskContext.class.getClassLoader()))
                .toList();
        private final int[] timeColumns =
                emittedTypes().stream().mapToInt(this::timeColumn).toArray();
        private final Event event = new Event();
        private int type;

        /** A dead letter's time is the wall clock's, which must not move the clock of the events. */
        private int timeColumn(EventType of) {
            return site.clock().timeField() instanceof String field
                            && !of.name().equals(DeadLetters.TYPE)
                    ? of.indexOf(field)
                    : -1;
        }

        @Override
        public RowWriter row(int newType) {
            type = newType;
            rows.get(type).clear();
            return rows.get(type);
        }

        @Override
        public void send() {
            RowWriter row = rows.get(type);
            int column = timeColumns[type];
            event.set(site.ports().get(type), row, false)
                    .stamp()
                    .set(column < 0 || row.isNull(column) ? Stamp.UNTIMED : row.getLong(column), partition, 0, false);
            receiver.accept(event);
        }

        @Override
        public void begin(long startNs) {}

        @Override
        public void reached(String place, long position) {}

        @Override
        public void end() {}

        @Override
        public Receipt receipt() {
            throw new UnsupportedOperationException("A checkpoint acknowledges a connector's events.");
        }

        @Override
        public void close() {}
    }
}
