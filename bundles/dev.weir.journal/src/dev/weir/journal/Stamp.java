package dev.weir.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * The 32 bytes that start each kind of file: eight letters, the format's number, two 64-bit values whose meaning is the
 * kind's, and a checksum. Later formats keep this much, so that a newer file is told from a damaged one.
 */
record Stamp(long first, long second) {
    static final int BYTES = 32;

    private static final int FORMAT = 1;
    private static final int CHECKED_BYTES = BYTES - Integer.BYTES;

    /** Leaves the buffer ready to be written. */
    static ByteBuffer encode(String kind, long first, long second) {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        bytes.putLong(magic(kind)).putInt(FORMAT).putLong(first).putLong(second);
        return bytes.putInt(checksum(bytes)).flip();
    }

    static Stamp read(String kind, DiskFile file, Path path, long offset) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        file.read(bytes, offset);
        if (bytes.hasRemaining()) {
            throw new DamagedException(path, offset, "the file ends within its header");
        }
        if (bytes.flip().getLong() != magic(kind) || bytes.getInt(CHECKED_BYTES) != checksum(bytes)) {
            throw new DamagedException(path, offset, "the header does not match its checksum");
        }
        int format = bytes.getInt();
        if (format != FORMAT) {
            throw new IOException(path + " has format " + format + ", and this release reads format " + FORMAT
                    + ". Use the release that wrote it, or a later one.");
        }
        return new Stamp(bytes.getLong(), bytes.getLong());
    }

    private static long magic(String kind) {
        return ByteBuffer.wrap(kind.getBytes(StandardCharsets.US_ASCII)).getLong();
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.array(), 0, CHECKED_BYTES);
        return (int) checksum.getValue();
    }
}
