package dev.weir.adapters.file;

import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.Intake;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * How far a durable application has read a file. It is journaled with the events, so none is sent twice. A file is
 * known by its first bytes, which a move, a copy and a backup keep, and which a rotation changes. One thread.
 */
final class Bookmark {
    private static final int HEAD_BYTES = 1_024;

    private final AdapterContext context;
    private final Intake intake;
    private final boolean durable;
    private final String recordsPlace;
    private final String headPlace;
    private final String linesPlace;
    private boolean resuming;
    private @Nullable FileChannel file;
    private long head;
    private long records;
    private long recordsSent;
    private long linesToSkip;

    Bookmark(AdapterContext context, Intake intake) {
        this.context = context;
        this.intake = intake;
        durable = context.journalId().isPresent();
        recordsPlace = context.settings().text("path");
        headPlace = recordsPlace + " (head)";
        linesPlace = recordsPlace + " (lines passed over)";
        resuming = context.position(linesPlace).isPresent();
    }

    /** Whether an earlier run has begun on this path, so that what has come since is not to be passed over. */
    boolean isResuming() {
        return resuming;
    }

    /** Notes that following starts after this many lines, before the file need even exist. */
    void startAfter(long lines) {
        linesToSkip = lines;
        if (durable) {
            intake.begin(System.nanoTime());
            intake.reached(linesPlace, lines);
            intake.end();
        }
    }

    /** Goes to the start of a file, which stays open for as long as its records come. */
    void open(FileChannel opened) throws IOException {
        boolean isFirst = file == null;
        file = opened;
        records = 0;
        recordsSent = 0;
        head = 0;
        if (resuming && isSameFile(opened, context.position(headPlace).orElse(0))) {
            recordsSent = context.position(recordsPlace).orElse(0);
            linesToSkip = context.position(linesPlace).orElse(0);
        } else if (resuming || !isFirst) {
            linesToSkip = 0;
        }
        resuming = false;
        if (durable) {
            intake.begin(System.nanoTime());
            intake.reached(linesPlace, linesToSkip);
            reached(recordsSent);
            intake.end();
        }
    }

    private static boolean isSameFile(FileChannel file, long head) throws IOException {
        return headOf(file, (int) (head >>> Integer.SIZE)) == head;
    }

    /** How many bytes there were, up to a limit, and their checksum. */
    private static long headOf(FileChannel file, int limit) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(limit);
        file.read(bytes, 0);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.flip());
        return (long) bytes.limit() << Integer.SIZE | checksum.getValue();
    }

    /** Counts a record, readable or not, and says whether it has yet to be sent. */
    boolean advance(long line) {
        return ++records > recordsSent && line > linesToSkip;
    }

    /** Call it in the batch that has the current record, before that is sent. */
    void noteSent() throws IOException {
        if (durable && file != null) {
            reached(records);
        }
    }

    private void reached(long count) throws IOException {
        if (head >>> Integer.SIZE < HEAD_BYTES) {
            long longer = headOf(requireNonNull(file), HEAD_BYTES);
            // A file that has been overwritten meanwhile keeps the head under which its records were counted.
            if (isSameFile(file, head)) {
                head = longer;
                intake.reached(headPlace, head);
            }
        }
        intake.reached(recordsPlace, count);
    }
}
