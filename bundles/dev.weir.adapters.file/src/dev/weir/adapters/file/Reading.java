package dev.weir.adapters.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The work of a {@link FileInput}'s thread. A record that cannot be read is a dead letter, and the rest flow on. */
record Reading(
        Path path, EventType type, ReadOptions options, Pace pace, Intake intake, Bookmark bookmark, StopSignal stop) {
    private static final long POLL_NS = TimeUnit.MILLISECONDS.toNanos(20);

    void readOnce() throws IOException {
        try (RowReader reader = DataFile.of(path, options).read(type);
                FileChannel file = Files.isRegularFile(path) ? FileChannel.open(path) : null) {
            if (file != null) {
                bookmark.open(file);
            }
            sendAll(reader);
        }
    }

    /** Reads each file that takes the path in turn, until stopped. One that is beyond reading is sat out. */
    void follow(long bytesToSkip) throws IOException {
        if (!bookmark.isResuming()) {
            bookmark.startAfter(bytesToSkip == 0 ? 0 : FollowedFile.countLines(path, bytesToSkip));
        }
        while (!stop.isRaised()) {
            try (FollowedFile file = FollowedFile.await(path, () -> pause(POLL_NS))) {
                bookmark.open(file.channel());
                followOne(file);
            }
        }
    }

    private void followOne(FollowedFile file) throws IOException {
        try {
            sendAll(DataFile.of(path.toString(), file.unclosable(), options).read(type));
        } catch (FormatException e) {
            options.note(e.getMessage() + " The rest of this file is passed over.");
            file.transferTo(OutputStream.nullOutputStream());
        }
    }

    private void pause(long durationNs) throws InterruptedIOException {
        intake.end();
        if (!stop.sleep(durationNs)) {
            throw new InterruptedIOException("The adapter is stopping.");
        }
    }

    private void sendAll(RowReader reader) throws IOException {
        try {
            boolean more = true;
            while (more && !stop.isRaised()) {
                more = sendNext(reader);
            }
        } finally {
            intake.end();
        }
    }

    private boolean sendNext(RowReader reader) throws IOException {
        boolean counted = false;
        try {
            if (!reader.isReady()) {
                intake.end();
            }
            if (!reader.next()) {
                return false;
            }
            counted = true;
            if (bookmark.advance(reader.line())) {
                send(reader);
            }
        } catch (FormatException e) {
            if (!e.canSkip()) {
                throw e;
            }
            if (counted || bookmark.advance(Long.MAX_VALUE)) {
                reject(e);
            }
        }
        return true;
    }

    private void reject(FormatException reason) throws IOException {
        if (!intake.isInBatch()) {
            intake.begin(System.nanoTime());
        }
        bookmark.noteSent();
        intake.reject(path.toString(), reason.input().getBytes(UTF_8), String.valueOf(reason.getMessage()));
    }

    /** A row belongs to its batch, and a wait ends the batch, so the row is filled again after one. */
    private void send(RowReader reader) throws IOException {
        do {
            RowWriter row = intake.row(type);
            reader.fill(row);
            long delayNs = delayNs(reader, row);
            if (delayNs > 0) {
                pause(delayNs);
            }
        } while (!intake.isInBatch());
        bookmark.noteSent();
        intake.send();
    }

    private long delayNs(RowReader reader, RowWriter row) {
        try {
            return pace.delayNs(row, System.nanoTime());
        } catch (FormatException e) {
            throw reader.aboutRecord(e);
        }
    }
}
