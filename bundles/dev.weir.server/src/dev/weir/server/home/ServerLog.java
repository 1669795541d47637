package dev.weir.server.home;

import dev.weir.api.admin.LogEntry;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The server's log: a file, the latest lines, and whoever is following. Thread-safe. */
public final class ServerLog implements AutoCloseable {
    /** The source of lines that are about no application. */
    public static final String SERVER = "server";

    private static final int LINES_KEPT = 500;

    private final LogFile file;
    private final Deque<LogEntry> recent = new ArrayDeque<>();
    private final List<Consumer<LogEntry>> listeners = new CopyOnWriteArrayList<>();

    public ServerLog(Path path) throws IOException {
        file = new LogFile(path);
    }

    public void info(String source, String message) {
        add(new LogEntry(System.currentTimeMillis(), "INFO", source, message));
    }

    public void warn(String source, String message) {
        add(new LogEntry(System.currentTimeMillis(), "WARNING", source, message));
    }

    /** For a fault of the server's own. */
    public void error(String message, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        add(new LogEntry(
                System.currentTimeMillis(),
                "ERROR",
                SERVER,
                message + "\n" + trace.toString().strip()));
    }

    /** Further lines of a message are indented, so that text from an event cannot pass for an entry. */
    public void add(LogEntry raw) {
        String message = raw.message().replaceAll("\\R(?! )", "\n    ").replaceAll("[\\p{Cntrl}&&[^\\n\\t]]", "?");
        LogEntry entry = new LogEntry(raw.timeMs(), raw.level(), raw.source(), message);
        file.append(entry.toString());
        synchronized (this) {
            recent.addLast(entry);
            if (recent.size() > LINES_KEPT) {
                recent.removeFirst();
            }
            listeners.forEach(listener -> listener.accept(entry));
        }
    }

    public synchronized List<LogEntry> recent() {
        return List.copyOf(recent);
    }

    /** Hands over the latest lines and then each new one. The listener must not block. */
    public synchronized void listen(Consumer<LogEntry> listener) {
        recent.forEach(listener);
        listeners.add(listener);
    }

    public void stopListening(Consumer<LogEntry> listener) {
        listeners.remove(listener);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
