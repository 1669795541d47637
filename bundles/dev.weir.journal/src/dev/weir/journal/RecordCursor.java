package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Steps through a segment's records and checks each. It reads ahead a little after a jump, and more as it goes on, so
 * that both a page and a scan are cheap.
 */
final class RecordCursor implements Closeable {
    static final int FIRST_READ_BYTES = SegmentIndex.STEP_BYTES + (4 << 10);
    /** Larger reads would push the state of whoever reads, such as a replay's rules, out of the CPU's cache. */
    private static final int LONGEST_READ_BYTES = 64 << 10;

    private final CRC32C checksum = new CRC32C();
    private @Nullable Segment segment;
    private @Nullable DiskFile file;

    /** Holds {@code held} bytes of the file, from {@code heldOffset} on. */
    private ByteBuffer window;

    private ByteBuffer payload;
    private long heldOffset;
    private int held;
    private int readBytes;

    private long nextOffset;
    private long nextNumber;
    private int start;

    RecordCursor() {
        this(new byte[FIRST_READ_BYTES]);
    }

    RecordCursor(byte[] space) {
        window = ByteBuffer.wrap(space);
        payload = window.duplicate();
    }

    /** Goes to just before a record, or to the start of the segment. */
    void moveTo(Segment target, SegmentIndex.@Nullable Place place) throws IOException {
        if (target != segment) {
            DiskFile opened = target.read();
            close();
            file = opened;
            segment = target;
        }
        nextOffset = place == null ? Stamp.BYTES : place.offset();
        nextNumber = place == null ? target.first() : place.number();
        heldOffset = nextOffset;
        held = 0;
        readBytes = FIRST_READ_BYTES;
    }

    Segment segment() {
        return Objects.requireNonNull(segment, "The reader is closed.");
    }

    long nextNumber() {
        return nextNumber;
    }

    long nextOffset() {
        return nextOffset;
    }

    boolean isAtEnd() {
        return nextOffset >= segment().sizeBytes();
    }

    /** Moves to the next record, which must be there. After a fault it stays where it was. */
    void advance() throws IOException {
        hold(Frame.HEADER_BYTES);
        int length = window.getInt((int) (nextOffset - heldOffset) + Frame.LENGTH);
        if (length < 0 || length > Journal.MAX_RECORD_BYTES) {
            throw damaged("record " + nextNumber + " has an impossible length");
        }
        int frameBytes = Frame.HEADER_BYTES + length;
        hold(frameBytes);
        int at = (int) (nextOffset - heldOffset);
        checksum.reset();
        checksum.update(window.array(), at + Frame.LENGTH, frameBytes - Frame.LENGTH);
        if (window.getInt(at + Frame.CHECKSUM) != (int) checksum.getValue()) {
            throw damaged("record " + nextNumber + " does not match its checksum");
        }
        if (window.getLong(at + Frame.NUMBER) != nextNumber) {
            throw damaged("record " + window.getLong(at + Frame.NUMBER) + " stands where " + nextNumber + " should");
        }
        start = at;
        nextOffset += frameBytes;
        nextNumber += count();
    }

    long number() {
        return window.getLong(start + Frame.NUMBER);
    }

    int count() {
        return window.getInt(start + Frame.COUNT);
    }

    long timeMs() {
        return window.getLong(start + Frame.TIME);
    }

    int frameBytes() {
        return Frame.HEADER_BYTES + window.getInt(start + Frame.LENGTH);
    }

    ByteBuffer payload() {
        return payload.limit(start + frameBytes()).position(start + Frame.HEADER_BYTES);
    }

    /** Makes sure that the window holds that many bytes from the next record's start. */
    private void hold(int bytes) throws IOException {
        int at = (int) (nextOffset - heldOffset);
        if (held - at >= bytes) {
            return;
        }
        long available = segment().sizeBytes() - nextOffset;
        if (available >= bytes) {
            refill(at, (int) Math.min(available, Math.max(bytes, readBytes)));
        }
        if (available < bytes || held < bytes) {
            throw damaged(
                    available == 0
                            ? "record " + nextNumber + " is missing, so the file was cut short or the next is gone"
                            : "record " + nextNumber + " runs past the end of the file");
        }
    }

    private void refill(int at, int wanted) throws IOException {
        byte[] old = window.array();
        if (wanted > window.capacity()) {
            window = ByteBuffer.allocate(Math.max(wanted, Math.min(2 * old.length, LONGEST_READ_BYTES)));
            payload = window.duplicate();
        }
        held -= at;
        heldOffset = nextOffset;
        System.arraycopy(old, at, window.array(), 0, held);
        try {
            // The JDK reads through a direct buffer of the same size, and keeps it for the thread.
            for (int asked = held; held == asked && held < wanted; held = window.position()) {
                asked = Math.min(wanted, held + LONGEST_READ_BYTES);
                Objects.requireNonNull(file).read(window.limit(asked).position(held), heldOffset + held);
            }
        } finally {
            window.clear();
        }
        readBytes = Math.min(2 * readBytes, LONGEST_READ_BYTES);
    }

    private DamagedException damaged(String problem) {
        return new DamagedException(segment().path(), nextOffset, problem);
    }

    @Override
    public void close() throws IOException {
        DiskFile open = file;
        file = null;
        segment = null;
        if (open != null) {
            open.close();
        }
    }
}
