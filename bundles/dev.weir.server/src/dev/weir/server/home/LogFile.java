package dev.weir.server.home;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** A file of lines. At ten megabytes it is renamed, and the five newest such files are kept. Thread-safe. */
public final class LogFile implements AutoCloseable {
    private static final long MAX_BYTES = 10 << 20;
    private static final int GENERATIONS = 5;

    private final Path file;
    private OutputStream out;
    private long size;
    private boolean failing;

    public LogFile(Path file) throws IOException {
        this.file = file;
        out = new FileOutputStream(file.toFile(), true);
        size = Files.size(file);
    }

    /** A full disk must not stop events, so a failure is reported once and the line is given up. */
    public void append(String line) {
        IOException failure = write((line + "\n").getBytes(UTF_8));
        if (failure != null) {
            // Outside the lock: a thread that is printing holds that of standard error, and its line comes here too.
            System.err.println("Cannot write " + file + ": " + failure.getMessage());
        }
    }

    /** Returns the first failure of a series. */
    private synchronized @Nullable IOException write(byte[] bytes) {
        try {
            if (size + bytes.length > MAX_BYTES) {
                rotate();
            }
            out.write(bytes);
            size += bytes.length;
            failing = false;
            return null;
        } catch (IOException e) {
            boolean isNews = !failing;
            failing = true;
            return isNews ? e : null;
        }
    }

    private void rotate() throws IOException {
        out.close();
        // The file is missing if an earlier try got as far as opening the next, and then no more may be pushed out.
        for (int generation = GENERATIONS; generation > 0 && Files.exists(file); generation--) {
            Path older = generation == 1 ? file : generation(generation - 1);
            if (Files.exists(older)) {
                Files.move(older, generation(generation), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        out = new FileOutputStream(file.toFile(), true);
        size = 0;
    }

    private Path generation(int number) {
        return file.resolveSibling(file.getFileName() + "." + number);
    }

    @Override
    public synchronized void close() throws IOException {
        failing = true;
        out.close();
    }
}
