package dev.weir.adapters.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Path;

/** A file that is only added to. It uses streams and not channels, which an interrupt of the writing thread would close. */
record PlainFile(Writer out) implements Lines {
    static PlainFile open(Path file, Header header, boolean append) throws IOException {
        String opening = header.asLine();
        if (append && file.toFile().length() > 0) {
            try (RandomAccessFile existing = new RandomAccessFile(file.toFile(), "r")) {
                opening = header.opening(file, existing);
            }
        }
        Writer out = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file.toFile(), append), UTF_8));
        out.append(opening).flush();
        return new PlainFile(out);
    }

    @Override
    public void add(String line, long sequence) throws IOException {
        out.append(line).append('\n');
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
