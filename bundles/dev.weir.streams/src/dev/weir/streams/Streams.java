package dev.weir.streams;

import dev.weir.api.admin.StreamStatus;
import dev.weir.journal.Disk;
import dev.weir.streams.StreamException.Reason;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The streams of one server, each in a folder of its name. One that cannot be opened harms no other. Thread-safe. */
public final class Streams implements Closeable {

    /** Each has a thread and three open files. */
    private static final int MAX_STREAMS = 256;

    private final Disk disk;
    private final Path root;
    private final Consumer<String> warnings;
    private final Map<String, EventStream> open = new ConcurrentHashMap<>();
    private final Map<String, String> failures = new ConcurrentHashMap<>();
    private final Map<Object, String> recorded = new HashMap<>();
    private final Set<String> untidy = new HashSet<>();

    /** Opens none and writes nothing yet. */
    public Streams(Disk disk, Path root, Consumer<String> warnings) {
        this.disk = disk;
        this.root = root;
        this.warnings = warnings;
    }

    /** Opens the streams that are stored. */
    public synchronized void restore() throws IOException {
        disk.createFolder(root);
        for (Path folder : disk.list(root)) {
            String name = String.valueOf(folder.getFileName());
            try {
                if (StreamStatus.NAME.matcher(name).matches() && !Files.isRegularFile(folder)) {
                    restore(name, folder);
                }
            } catch (IOException e) {
                failures.put(name, String.valueOf(e.getMessage()));
                warnings.accept("The stream '" + name + "' cannot be opened: " + e.getMessage());
            }
        }
    }

    private void restore(String name, Path folder) throws IOException {
        StreamFile file = StreamFile.read(disk, folder).orElse(null);
        if (file != null && file.deleted()) {
            EventStream.wipe(disk, folder);
        } else if (file != null) {
            open.put(name, new EventStream(disk, folder, file, warnings));
        } else if (disk.list(folder).contains(folder.resolve("events"))) {
            throw new IOException(folder.resolve("stream.properties") + " is missing. Restore it from a backup.");
        }
    }

    /** @throws StreamException if there is none, or it could not be opened */
    public EventStream named(String name) {
        return find(name)
                .orElseThrow(() -> new StreamException(
                        Reason.MISSING, "There is no stream '" + name + "'. 'weir streams' lists those there are."));
    }

    private Optional<EventStream> find(String name) {
        String failure = failures.get(name);
        if (failure != null) {
            throw new StreamException(Reason.UNAVAILABLE, "The stream '" + name + "' cannot be opened: " + failure);
        }
        return Optional.ofNullable(open.get(name));
    }

    /** As {@link EventStream#append}. It makes the stream if there is none, unless the version is wrong. */
    public EventStream.Appended append(
            String name, EventBatch events, OptionalLong expectedVersion, @Nullable String key, long nowMs) {
        EventStream stream = open.get(name);
        try {
            return (stream == null ? obtain(name, expectedVersion, nowMs) : stream)
                    .append(events, expectedVersion, key, nowMs);
        } catch (IOException e) {
            throw new StreamException(
                    Reason.UNWRITABLE,
                    "The events are not on disk, though they may get there later, so repeat the request with the same"
                            + " idempotency key. " + e.getMessage());
        }
    }

    /** The stream of that name, made if need be. It cannot be deleted until the recorder has been {@link #release}d. */
    public synchronized EventStream hold(String name, Object recorder, long nowMs) throws IOException {
        EventStream stream = obtain(name, OptionalLong.empty(), nowMs);
        recorded.put(recorder, name);
        return stream;
    }

    public synchronized void release(Object recorder) {
        recorded.remove(recorder);
    }

    private synchronized EventStream obtain(String name, OptionalLong expectedVersion, long nowMs) throws IOException {
        Optional<EventStream> existing = find(name);
        if (existing.isPresent()) {
            return existing.get();
        }
        checkNew(name);
        Path folder = root.resolve(name);
        Optional<StreamFile> earlier = StreamFile.read(disk, folder);
        StreamFile file = earlier.filter(found -> !found.deleted())
                .orElseGet(() -> StreamFile.fresh(earlier.map(StreamFile::base).orElse(0L), nowMs));
        if (earlier.isEmpty() || earlier.get().deleted()) {
            EventStream.checkVersion(name, expectedVersion, file.base());
            if (earlier.isPresent()) {
                EventStream.wipe(disk, folder);
            }
            file.write(disk, folder);
        }
        EventStream stream = new EventStream(disk, folder, file, warnings);
        open.put(name, stream);
        return stream;
    }

    private void checkNew(String name) {
        if (!StreamStatus.NAME.matcher(name).matches()) {
            throw new StreamException(Reason.MALFORMED, StreamStatus.NAME_RULE);
        }
        for (String other : open.keySet()) {
            if (other.equalsIgnoreCase(name)) {
                throw new StreamException(
                        Reason.MALFORMED,
                        "There is a stream '" + other + "', and names must differ in more than their case.");
            }
        }
        if (open.size() >= MAX_STREAMS) {
            throw new StreamException(
                    Reason.TOO_MANY, "A server has at most " + MAX_STREAMS + " streams. Delete one first.");
        }
    }

    /** In alphabetical order. */
    public List<StreamStatus> statuses() {
        Stream<StreamStatus> failed = failures.entrySet().stream()
                .map(failure -> new StreamStatus(failure.getKey(), 0, 0, 0, failure.getValue()));
        return Stream.concat(open.values().stream().map(EventStream::status), failed)
                .sorted(Comparator.comparing(StreamStatus::name))
                .toList();
    }

    /** Deletes a stream and its events. A later one of that name numbers on from where this one ended. */
    public synchronized void delete(String name) throws IOException {
        EventStream stream = named(name);
        if (recorded.containsValue(name)) {
            throw new StreamException(
                    Reason.IN_USE,
                    "A channel is being recorded as '" + name + "'. Remove that setting, or undeploy, first.");
        }
        stream.markDeleted();
        open.remove(name);
        try {
            stream.close();
        } finally {
            EventStream.wipe(disk, root.resolve(name));
        }
    }

    /** Call about once a second. Retention removes nothing without it. */
    public synchronized void tidy(long nowMs) {
        for (EventStream stream : open.values()) {
            try {
                stream.tidy(nowMs);
                untidy.remove(stream.name());
            } catch (IOException e) {
                if (untidy.add(stream.name())) {
                    warnings.accept("Cannot save the ledger of '" + stream.name() + "': " + e.getMessage());
                }
            }
        }
    }

    @Override
    public synchronized void close() {
        for (EventStream stream : open.values()) {
            try {
                stream.close();
            } catch (IOException e) {
                warnings.accept("While closing the stream '" + stream.name() + "': " + e.getMessage());
            }
        }
        open.clear();
    }
}
