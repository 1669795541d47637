package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** An open file, for one thread at a time. Interrupting that thread does not harm it. */
public interface DiskFile extends Closeable {
    /** Fills the buffer from that offset on, or as far as the file goes. */
    void read(ByteBuffer into, long offset) throws IOException;

    /** Writes all that remains in the buffer. After a failure, any part of it may have been written. */
    void write(ByteBuffer from, long offset) throws IOException;

    long size() throws IOException;

    void truncate(long size) throws IOException;

    /** Returns once the content and the size would survive a loss of power. */
    void sync() throws IOException;
}
