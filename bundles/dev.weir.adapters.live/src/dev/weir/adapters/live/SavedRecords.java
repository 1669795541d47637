package dev.weir.adapters.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.MessageEncoder;
import dev.weir.adapters.support.WholeFile;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.formats.FormatException;
import dev.weir.formats.binary.BinaryDecoder;
import dev.weir.formats.binary.BinaryEncoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A durable application's records on disk, as of some sequence number; the journal supplies the rest. The file holds
 * {@code WLVR}, a version byte, the journal's id, the number, a stream of the binary format, and a CRC-32C of all that.
 */
final class SavedRecords {
    private static final int MAGIC = 0x574C5652;
    private static final int VERSION = 1;

    private final Path file;
    private final String journal;
    private final EventType type;

    record Content(long sequence, List<Row> records) {}

    SavedRecords(Path file, String journal, EventType type) {
        this.file = file;
        this.journal = journal;
        this.type = type;
    }

    /** Nothing, if there is no file or it belongs to another journal. */
    Content read() throws IOException {
        if (!Files.exists(file)) {
            return new Content(0, List.of());
        }
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        int end = bytes.limit() - Integer.BYTES;
        try {
            if (end < 0 || bytes.getInt(end) != checksum(bytes.array(), end) || bytes.getInt() != MAGIC) {
                throw unreadable("it is damaged");
            } else if (bytes.limit(end).get() != VERSION) {
                throw unreadable("a later release has written it");
            }
            byte[] id = new byte[bytes.getShort()];
            bytes.get(id);
            return journal.equals(new String(id, UTF_8))
                    ? new Content(bytes.getLong(), records(bytes))
                    : new Content(0, List.of());
        } catch (FormatException e) {
            throw unreadable(String.valueOf(e.getMessage()));
        }
    }

    private List<Row> records(ByteBuffer bytes) {
        BinaryDecoder decoder = new BinaryDecoder(List.of(type));
        List<Row> records = new ArrayList<>();
        BoxedRow row = new BoxedRow(type);
        while (decoder.decode(bytes, index -> row)) {
            records.add(row.retain());
            row.clear();
        }
        return records;
    }

    private IOException unreadable(String reason) {
        return new IOException(
                "cannot read the records in " + file + " (" + reason + "). Delete it to start with none.");
    }

    /** Replaces the file in one step, and returns once it is on disk. */
    void write(Content content) throws IOException {
        byte[] id = journal.getBytes(UTF_8);
        byte[] stream = MessageEncoder.binary(new BinaryEncoder(List.of(type)), content.records());
        ByteBuffer bytes =
                ByteBuffer.allocate(2 * Integer.BYTES + 1 + Short.BYTES + id.length + Long.BYTES + stream.length);
        bytes.putInt(MAGIC).put((byte) VERSION).putShort((short) id.length).put(id);
        bytes.putLong(content.sequence()).put(stream);
        bytes.putInt(checksum(bytes.array(), bytes.position()));
        WholeFile.replace(file, bytes.array());
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
