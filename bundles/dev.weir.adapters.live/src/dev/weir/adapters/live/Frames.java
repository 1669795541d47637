package dev.weir.adapters.live;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.formats.binary.BinaryEncoder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** The publisher's side of the {@link Protocol}: a letter, and for a record a frame of the binary format. */
final class Frames implements Feed.Wire {
    private final OutputStream out;
    private final BinaryEncoder encoder;
    private final ByteBuffer pending = ByteBuffer.allocate(Protocol.SOCKET_BUFFER_BYTES / 4);

    Frames(OutputStream out, EventType type) throws IOException {
        this.out = out;
        this.encoder = new BinaryEncoder(List.of(type));
        out.write(encoder.header());
    }

    @Override
    public void record(Row record) throws IOException {
        put(Protocol.RECORD, record);
    }

    @Override
    public void change(Change change) throws IOException {
        if (change.clears()) {
            put(Protocol.RECORD, change.record());
        } else {
            put(Protocol.CHANGE, change);
        }
    }

    @Override
    public void remove(Change key) throws IOException {
        put(Protocol.REMOVE, key);
    }

    @Override
    public void synced() throws IOException {
        put(Protocol.SYNCED);
    }

    @Override
    public void heartbeat() throws IOException {
        put(Protocol.HEARTBEAT);
    }

    private void put(byte letter) throws IOException {
        if (!pending.hasRemaining()) {
            flush();
        }
        pending.put(letter);
    }

    private void put(byte letter, Row row) throws IOException {
        put(letter);
        if (!encoder.encode(row, pending)) {
            flush();
            if (!encoder.encode(row, pending)) {
                ByteBuffer large = ByteBuffer.allocate(encoder.frameSize());
                encoder.encode(row, large);
                out.write(large.array());
            }
        }
    }

    @Override
    public void flush() throws IOException {
        out.write(pending.array(), 0, pending.position());
        out.flush();
        pending.clear();
    }
}
