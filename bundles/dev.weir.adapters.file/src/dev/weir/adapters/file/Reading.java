package dev.weir.adapters.file;

import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The work of a {@link FileInput}'s thread. A record that cannot be read is reported, and the rest flow on. */
final class Reading {
    private static final long POLL_NS = TimeUnit.MILLISECONDS.toNanos(20);

    private final AdapterContext context;
    private final Batches batches;
    private final ReadOptions options;
    private final Pace pace;
    private final StopSignal stop;

    Reading(AdapterContext context, Batches batches, ReadOptions options, Pace pace, StopSignal stop) {
        this.context = context;
        this.batches = batches;
        this.options = options;
        this.pace = pace;
        this.stop = stop;
    }

    void readOnce(Path file) throws IOException {
        try (RowReader reader =
                DataFile.of(file, options).read(context.emittedTypes().getFirst())) {
            sendAll(reader, 0);
        }
    }

    /** Reads each file that takes the path in turn, until stopped. One that is beyond reading is sat out. */
    void follow(Path path, long bytesToSkip) throws IOException {
        long linesToSkip = bytesToSkip == 0 ? 0 : FollowedFile.countLines(path, bytesToSkip);
        while (!stop.isRaised()) {
            try (FollowedFile file = FollowedFile.await(path, this::idle)) {
                followOne(path, file, linesToSkip);
            }
            linesToSkip = 0;
        }
    }

    private void followOne(Path path, FollowedFile file, long linesToSkip) throws IOException {
        try {
            sendAll(
                    DataFile.of(path.toString(), file.unclosable(), options)
                            .read(context.emittedTypes().getFirst()),
                    linesToSkip);
        } catch (FormatException e) {
            context.reportError(e.getMessage() + " The rest of this file is passed over.");
            file.transferTo(OutputStream.nullOutputStream());
        }
    }

    private void idle() throws InterruptedIOException {
        batches.end();
        stop.sleep(POLL_NS);
    }

    private void sendAll(RowReader reader, long linesToSkip) throws IOException {
        try {
            boolean more = true;
            while (more && !stop.isRaised()) {
                more = sendNext(reader, linesToSkip);
            }
        } finally {
            batches.end();
        }
    }

    private boolean sendNext(RowReader reader, long linesToSkip) throws IOException {
        try {
            if (!reader.isReady()) {
                batches.end();
            }
            if (!reader.next()) {
                return false;
            }
            if (reader.line() > linesToSkip) {
                send(reader);
            }
        } catch (FormatException e) {
            if (!e.canSkip()) {
                throw e;
            }
            context.reportError(String.valueOf(e.getMessage()));
        }
        return true;
    }

    /** A row belongs to its batch, and a wait ends the batch, so the row is filled again after one. */
    private void send(RowReader reader) throws InterruptedIOException {
        do {
            RowWriter row = batches.row();
            reader.fill(row);
            long delayNs = delayNs(reader, row);
            if (delayNs > 0) {
                batches.end();
                stop.sleep(delayNs);
            }
        } while (!batches.isOpen());
        batches.send();
    }

    private long delayNs(RowReader reader, RowWriter row) {
        try {
            return pace.delayNs(row, System.nanoTime());
        } catch (FormatException e) {
            throw e.at(reader.place());
        }
    }
}
