package dev.weir.adapters.live;

import dev.weir.adapters.support.Intake;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.binary.BinaryDecoder;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Applies one connection's messages to records that outlast it. Of the snapshot, only what differs from those becomes
 * events, so a reconnection looks like any other change.
 */
final class Mirror {
    private static final int BUFFER_BYTES = 1 << 14;
    private static final byte NO_LETTER = 0;

    private final String source;
    private final Layout layout;
    private final Map<Object, Row> records;
    private final Intake intake;
    private final Runnable whenSynced;
    private final BinaryDecoder decoder;

    /** The records from before this connection that its snapshot has not had so far. */
    private final Set<Object> unconfirmed;

    private ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    private boolean headerRead;
    private byte letter = NO_LETTER;

    Mirror(String source, Layout layout, Map<Object, Row> records, Intake intake, Runnable whenSynced) {
        this.source = source;
        this.layout = layout;
        this.records = records;
        this.intake = intake;
        this.whenSynced = whenSynced;
        this.decoder = new BinaryDecoder(List.of(layout.type()));
        this.unconfirmed = new LinkedHashSet<>(records.keySet());
    }

    /** Never returns: it ends in the exception that ends the connection. */
    void read(InputStream in) throws IOException {
        while (true) {
            int count = in.read(buffer.array(), buffer.position(), buffer.remaining());
            if (count < 0) {
                throw new EOFException("the publisher has closed the connection");
            }
            buffer.position(buffer.position() + count).flip();
            intake.begin(System.nanoTime());
            try {
                boolean more = true;
                while (more && buffer.hasRemaining()) {
                    more = next();
                }
            } finally {
                intake.end();
            }
            keepTheRest();
        }
    }

    private void keepTheRest() {
        if (decoder.bytesNeeded() > buffer.capacity()) {
            buffer = ByteBuffer.allocate(decoder.bytesNeeded()).put(buffer);
        } else if (buffer.position() > 0) {
            buffer.compact();
        } else {
            buffer.position(buffer.limit()).limit(buffer.capacity());
        }
    }

    /** Returns false if the buffer ends inside a frame. */
    private boolean next() throws IOException {
        if (!headerRead) {
            headerRead = decoder.readHeader(buffer);
            return headerRead;
        }
        if (letter == NO_LETTER) {
            letter = buffer.get();
        }
        switch (letter) {
            case Protocol.RECORD, Protocol.CHANGE, Protocol.REMOVE -> {
                if (!nextFrame()) {
                    return false;
                }
            }
            case Protocol.SYNCED -> {
                unconfirmed.forEach(this::remove);
                unconfirmed.clear();
                whenSynced.run();
            }
            case Protocol.HEARTBEAT -> {}
            default -> throw new IOException("it has sent a message of an unknown kind");
        }
        letter = NO_LETTER;
        return true;
    }

    private boolean nextFrame() {
        int start = buffer.position();
        try {
            RowWriter row = intake.row(layout.type());
            if (!decoder.decode(buffer, index -> row)) {
                return false;
            }
            apply(row);
        } catch (FormatException e) {
            if (!e.canSkip()) {
                throw e;
            }
            intake.reject(
                    source,
                    Arrays.copyOfRange(buffer.array(), start, buffer.position()),
                    String.valueOf(e.getMessage()));
        }
        return true;
    }

    private void apply(RowWriter row) {
        Object key = layout.keyOf(row);
        if (letter == Protocol.REMOVE) {
            remove(key);
            return;
        }
        Row before = records.get(key);
        if (before != null && letter == Protocol.CHANGE) {
            layout.fillGaps(row, before);
        }
        if (layout.removedColumn() >= 0) {
            row.setBoolean(layout.removedColumn(), false);
        }
        if (!unconfirmed.remove(key) || before == null || !layout.isSame(before, row)) {
            records.put(key, row.retain());
            intake.send();
        }
    }

    private void remove(Object key) {
        Row last = records.remove(key);
        if (last != null && layout.removedColumn() >= 0) {
            RowWriter row = intake.row(layout.type());
            layout.fillGaps(row, last);
            row.setBoolean(layout.removedColumn(), true);
            intake.send();
        }
    }
}
