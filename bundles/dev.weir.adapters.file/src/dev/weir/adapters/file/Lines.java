package dev.weir.adapters.file;

import java.io.Closeable;
import java.io.IOException;

/** Where a {@link FileOutput} puts its lines. The methods are those of an output adapter. */
interface Lines extends Closeable {
    /** @param sequence 0 unless the application is durable */
    void add(String line, long sequence) throws IOException;

    void flush() throws IOException;

    void deployed() throws IOException;

    default long lastWritten() {
        return 0;
    }

    default long delivered(long flushed) throws IOException {
        return flushed;
    }
}
