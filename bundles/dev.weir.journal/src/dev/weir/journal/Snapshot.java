package dev.weir.journal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * A snapshot's file that has been found sound. Its content lies in blocks, each with a length and a checksum, so that
 * damage can be placed. An empty block ends it.
 */
public final class Snapshot {
    private static final String KIND = "WEIRSNAP";
    private static final int BLOCK_BYTES = 64 << 10;
    private static final int BLOCK_HEADER_BYTES = 8;

    private final Disk disk;
    private final Path path;
    private final Stamp stamp;
    private final long sizeBytes;

    private Snapshot(Disk disk, Path path, Stamp stamp, long sizeBytes) {
        this.disk = disk;
        this.path = path;
        this.stamp = stamp;
        this.sizeBytes = sizeBytes;
    }

    static void write(DiskFile file, long number, long timeMs, SnapshotStore.Content content) throws IOException {
        file.write(Stamp.encode(KIND, number, timeMs), 0);
        BlockOutput blocks = new BlockOutput(file);
        OutputStream out = new BufferedOutputStream(blocks, BLOCK_BYTES);
        content.writeTo(out);
        out.flush();
        blocks.writeBlock(new byte[0], 0, 0);
    }

    /** Reads the whole file. */
    static Snapshot check(Disk disk, Path path, long number) throws IOException {
        try (DiskFile file = disk.read(path)) {
            Stamp stamp = Stamp.read(KIND, file, path, 0);
            if (stamp.first() != number) {
                throw new DamagedException(path, 0, "its header says that it belongs to number " + stamp.first());
            }
            return new Snapshot(
                    disk, path, stamp, new BlockInput(file, path).transferTo(OutputStream.nullOutputStream()));
        }
    }

    public Path file() {
        return path;
    }

    /** The journal's number from which to go on. */
    public long number() {
        return stamp.first();
    }

    public long timeMs() {
        return stamp.second();
    }

    /** The size of the content. */
    public long sizeBytes() {
        return sizeBytes;
    }

    public InputStream open() throws IOException {
        return new BufferedInputStream(new BlockInput(disk.read(path), path));
    }

    /** The offset is part of it, so a block that has moved does not pass. */
    private static int checksum(long offset, byte[] bytes, int from, int length) {
        CRC32C checksum = new CRC32C();
        checksum.update(ByteBuffer.allocate(12).putLong(offset).putInt(length).flip());
        checksum.update(bytes, from, length);
        return (int) checksum.getValue();
    }

    private static final class BlockOutput extends OutputStream {
        private final DiskFile file;
        private final ByteBuffer block = ByteBuffer.allocate(BLOCK_HEADER_BYTES + BLOCK_BYTES);
        private long offset = Stamp.BYTES;

        BlockOutput(DiskFile file) {
            this.file = file;
        }

        @Override
        public void write(int value) throws IOException {
            writeBlock(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            for (int done = 0; done < length; done += BLOCK_BYTES) {
                writeBlock(bytes, from + done, Math.min(BLOCK_BYTES, length - done));
            }
        }

        void writeBlock(byte[] bytes, int from, int length) throws IOException {
            block.clear().putInt(checksum(offset, bytes, from, length)).putInt(length);
            file.write(block.put(bytes, from, length).flip(), offset);
            offset += BLOCK_HEADER_BYTES + length;
        }
    }

    private static final class BlockInput extends InputStream {
        private final DiskFile file;
        private final Path path;
        private final ByteBuffer block =
                ByteBuffer.allocate(BLOCK_HEADER_BYTES + BLOCK_BYTES).limit(0);
        private long offset = Stamp.BYTES;
        private boolean ended;

        BlockInput(DiskFile file, Path path) {
            this.file = file;
            this.path = path;
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? block.get() & 0xFF : -1;
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            if (length > 0 && !hasMore()) {
                return -1;
            }
            int count = Math.min(length, block.remaining());
            block.get(into, from, count);
            return count;
        }

        private boolean hasMore() throws IOException {
            if (!block.hasRemaining() && !ended) {
                file.read(block.clear(), offset);
                int available = block.flip().remaining() - BLOCK_HEADER_BYTES;
                int length = available < 0 ? -1 : block.getInt(Integer.BYTES);
                if (length < 0 || length > available) {
                    block.limit(0);
                    throw new DamagedException(path, offset, "a block runs past the end of the file");
                }
                if (block.getInt(0) != checksum(offset, block.array(), BLOCK_HEADER_BYTES, length)) {
                    block.limit(0);
                    throw new DamagedException(path, offset, "a block does not match its checksum");
                }
                block.limit(BLOCK_HEADER_BYTES + length).position(BLOCK_HEADER_BYTES);
                offset += BLOCK_HEADER_BYTES + length;
                ended = length == 0;
            }
            return !ended;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
