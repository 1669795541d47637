package dev.weir.adapters.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.AdapterContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * A file that gets each of a durable application's lines exactly once.
 *
 * <p>After a crash the lines that follow the stored {@link Progress} come again. They are compared with what the file
 * holds and not written over it, so that a program that follows the file sees none of them twice. Only what differs,
 * which is what a loss of power has torn, is cut off.
 */
final class ExactFile implements Lines {
    private static final int BUFFER_BYTES = 64 << 10;
    private static final long RETRY_NS = TimeUnit.MILLISECONDS.toNanos(250);

    /** Two sinks would cut each other's lines off. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final AdapterContext context;
    private final Path path;
    private final Header header;
    private final String owner;
    private final RandomAccessFile file;
    private final StopSignal stop = new StopSignal();

    // The writing thread's.
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private long pendingSequence;

    // Guarded by the file.
    private long position;
    private long sequence;
    private boolean mayHaveMore;

    /** Guarded by this, which is held while the disk syncs and so is never taken for a write. */
    private long storedSequence;

    /** What the file holds is still to be overwritten, and until then it is left alone. Written under this. */
    private volatile boolean awaitsEmptying;

    private ExactFile(AdapterContext context, Path path, Header header) throws IOException {
        this.context = context;
        this.header = header;
        this.path = path;
        owner = context.journalId().orElseThrow() + "/" + context.name();
        file = new RandomAccessFile(path.toFile(), "rw");
    }

    /** @param append false to empty the file, unless it holds this sink's earlier lines under the same header */
    static ExactFile open(AdapterContext context, Path name, Header header, boolean append) throws IOException {
        Path path = requireNonNull(name.getParent()).toRealPath().resolve(requireNonNull(name.getFileName()));
        if (!IN_USE.add(path)) {
            throw new IOException(
                    "another adapter writes " + name + ". Give each a file of its own, or wire both to one.");
        }
        ExactFile opened = null;
        try {
            opened = new ExactFile(context, path, header);
            opened.resume(append);
            return opened;
        } catch (IOException | RuntimeException e) {
            IN_USE.remove(path);
            if (opened != null) {
                opened.file.close();
            }
            throw e;
        }
    }

    private void resume(boolean append) throws IOException {
        Optional<Progress> own = Progress.of(path).filter(found -> found.owner().equals(owner));
        boolean continues = own.isPresent() && own.get().describes(file) && header.fits(file);
        sequence = own.map(Progress::sequence).orElse(0L);
        pendingSequence = sequence;
        if (continues && !own.get().closed()) {
            position = own.get().length();
            mayHaveMore = true;
            store(false);
        } else if (append || continues) {
            startAtEnd();
        } else {
            storedSequence = sequence;
            awaitsEmptying = true;
        }
    }

    private void startAtEnd() throws IOException {
        byte[] opening = header.opening(path, file).getBytes(UTF_8);
        position = file.length();
        put(opening);
        store(false);
    }

    @Override
    public synchronized void deployed() throws IOException {
        if (awaitsEmptying) {
            file.setLength(0);
            startAtEnd();
            awaitsEmptying = false;
        }
    }

    @Override
    public void add(String line, long number) throws IOException {
        if (awaitsEmptying) {
            // A recovery writes before its deployment ends.
            deployed();
        }
        if (number != pendingSequence + 1) {
            keepWhatFollows();
        }
        pending.writeBytes(line.getBytes(UTF_8));
        pending.write('\n');
        pendingSequence = number;
        if (pending.size() >= BUFFER_BYTES) {
            flush();
        }
    }

    /** The lines after the stored progress are not going to come again, as when that is older than the journal. */
    private void keepWhatFollows() throws IOException {
        synchronized (file) {
            if (mayHaveMore && pending.size() == 0) {
                pending.writeBytes(Header.NONE.opening(path, file).getBytes(UTF_8));
                position = file.length();
            }
        }
    }

    /** Waits out a full disk. */
    @Override
    public void flush() throws IOException {
        for (boolean reported = false; pending.size() > 0; reported = true) {
            try {
                synchronized (file) {
                    put(pending.toByteArray());
                    sequence = pendingSequence;
                }
                pending.reset();
            } catch (IOException e) {
                if (!reported && !stop.isRaised()) {
                    context.reportError("Cannot write " + path + ", and keeps trying: " + e.getMessage());
                }
                if (!stop.sleep(RETRY_NS)) {
                    throw e;
                }
            }
        }
    }

    /** If this throws, the same bytes can be put again. */
    private void put(byte[] bytes) throws IOException {
        if (stop.isRaised()) {
            throw new IOException("The adapter has stopped.");
        }
        long length = file.length();
        // Log rotation may have emptied the file.
        position = Math.min(position, length);
        int there = 0;
        if (mayHaveMore) {
            byte[] existing = new byte[(int) Math.min(bytes.length, length - position)];
            file.seek(position);
            file.readFully(existing);
            int differs = Arrays.mismatch(existing, bytes);
            there = differs < 0 ? bytes.length : differs;
            if (there < existing.length) {
                file.setLength(position + there);
            }
        } else {
            position = length;
        }
        mayHaveMore = true;
        file.seek(position + there);
        file.write(bytes, there, bytes.length - there);
        position += bytes.length;
        mayHaveMore = there == bytes.length && position < length;
    }

    @Override
    public synchronized long lastWritten() {
        return storedSequence;
    }

    @Override
    public synchronized long delivered(long flushed) throws IOException {
        if (!stop.isRaised() && !awaitsEmptying && flushed > storedSequence) {
            store(false);
        }
        return Math.min(flushed, storedSequence);
    }

    private synchronized void store(boolean closing) throws IOException {
        Progress progress;
        synchronized (file) {
            long length = Math.min(position, file.length());
            boolean closed = closing && (!mayHaveMore || length == file.length());
            progress = new Progress(owner, sequence, length, Progress.endingOf(file, length), closed);
        }
        file.getFD().sync();
        progress.store(path);
        storedSequence = progress.sequence();
    }

    /** Lines that have not been flushed are left for the next start. */
    @Override
    public synchronized void close() throws IOException {
        stop.raise();
        try (file) {
            if (!awaitsEmptying) {
                store(true);
            }
        } finally {
            IN_USE.remove(path);
        }
    }
}
