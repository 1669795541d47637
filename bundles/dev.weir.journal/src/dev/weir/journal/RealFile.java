package dev.weir.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;

/**
 * A file of the operating system. The JDK closes a channel when a thread that uses it is interrupted, and stopping one
 * adapter must not close the journal of all. So an interrupted call is repeated on a new channel, and the interrupt is
 * left for the caller to see.
 */
final class RealFile implements DiskFile {
    /** Takes its arguments, rather than capturing them, so that a call allocates nothing. */
    private interface Call<T> {
        long on(FileChannel channel, T argument, long offset) throws IOException;
    }

    private final Path path;
    private final OpenOption[] options;
    private FileChannel channel;

    RealFile(Path path, OpenOption... options) throws IOException {
        this.path = path;
        this.options = options;
        channel = FileChannel.open(path, options);
    }

    @Override
    public void read(ByteBuffer into, long offset) throws IOException {
        transfer((file, buffer, base) -> file.read(buffer, base + buffer.position()), into, offset);
    }

    @Override
    public void write(ByteBuffer from, long offset) throws IOException {
        transfer((file, buffer, base) -> file.write(buffer, base + buffer.position()), from, offset);
    }

    private void transfer(Call<ByteBuffer> step, ByteBuffer buffer, long offset) throws IOException {
        long base = offset - buffer.position();
        long moved = 0;
        while (buffer.hasRemaining() && moved >= 0) {
            moved = call(step, buffer, base);
        }
    }

    @Override
    public long size() throws IOException {
        return call((file, self, unused) -> file.size(), this, 0);
    }

    @Override
    public void truncate(long size) throws IOException {
        call((file, self, to) -> file.truncate(to).size(), this, size);
    }

    @Override
    public void sync() throws IOException {
        call(RealFile::force, false, 0);
    }

    private static long force(FileChannel file, boolean withTimes, long unused) throws IOException {
        file.force(withTimes);
        return 0;
    }

    private <T> long call(Call<T> call, T argument, long offset) throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            while (true) {
                try {
                    return call.on(channel, argument, offset);
                } catch (ClosedByInterruptException e) {
                    interrupted |= Thread.interrupted();
                    channel = FileChannel.open(path, options);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
