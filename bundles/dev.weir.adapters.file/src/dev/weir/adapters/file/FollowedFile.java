package dev.weir.adapters.file;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Objects;

/**
 * The bytes of a growing file. At the end it waits for more. The stream ends only once the file is rotated: when it is
 * cut back or overwritten, or when another has taken its name and been written to, since until then the writer may
 * still be adding to the old one.
 */
final class FollowedFile extends InputStream {
    /** So many of the bytes last read must still be in their place, or the file was overwritten between two looks. */
    private static final int REMEMBERED_BYTES = 64;

    /** Waits a moment, or throws to give up. */
    @FunctionalInterface
    interface Idle {
        void pause() throws IOException;
    }

    private final Path path;
    private final FileChannel channel;
    private final Object identity;
    private final Idle idle;
    private byte[] lastRead = {};
    private boolean ended;

    private FollowedFile(Path path, FileChannel channel, Object identity, Idle idle) {
        this.path = path;
        this.channel = channel;
        this.identity = identity;
        this.idle = idle;
    }

    /** Opens the file at the path, as soon as there is one. */
    static FollowedFile await(Path path, Idle idle) throws IOException {
        while (true) {
            try {
                Object identity = identity(Files.readAttributes(path, BasicFileAttributes.class));
                return new FollowedFile(path, FileChannel.open(path), identity, idle);
            } catch (NoSuchFileException notYet) {
                idle.pause();
            }
        }
    }

    /** How many lines end within a file's first bytes. */
    static long countLines(Path path, long bytes) throws IOException {
        long lines = 0;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(path))) {
            for (long i = 0; i < bytes; i++) {
                lines += in.read() == '\n' ? 1 : 0;
            }
        }
        return lines;
    }

    private static Object identity(BasicFileAttributes file) {
        return Objects.requireNonNullElse(file.fileKey(), file.creationTime());
    }

    /** To read at a given position only. */
    FileChannel channel() {
        return channel;
    }

    /** This stream, for a reader that closes what it cannot make sense of. */
    InputStream unclosable() {
        return new FilterInputStream(this) {
            @Override
            public void close() {}
        };
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        while (length > 0 && !ended && !isOverwritten()) {
            // Asked before the read, so that the old file is drained after its writer has moved on.
            boolean replaced = available() == 0 && isReplaced();
            int count = channel.read(ByteBuffer.wrap(target, offset, length));
            if (count > 0) {
                lastRead = Arrays.copyOfRange(target, offset + Math.max(0, count - REMEMBERED_BYTES), offset + count);
                return count;
            }
            ended = replaced;
            if (!ended) {
                idle.pause();
            }
        }
        ended |= length > 0;
        return ended ? -1 : 0;
    }

    private boolean isOverwritten() throws IOException {
        ByteBuffer inPlace = ByteBuffer.allocate(lastRead.length);
        channel.read(inPlace, channel.position() - lastRead.length);
        return inPlace.hasRemaining() || !Arrays.equals(inPlace.array(), lastRead);
    }

    private boolean isReplaced() throws IOException {
        try {
            BasicFileAttributes atPath = Files.readAttributes(path, BasicFileAttributes.class);
            return atPath.size() > 0 && !identity.equals(identity(atPath));
        } catch (NoSuchFileException movedAway) {
            return false;
        }
    }

    @Override
    public int available() throws IOException {
        return Math.clamp(channel.size() - channel.position(), 0, Integer.MAX_VALUE);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
