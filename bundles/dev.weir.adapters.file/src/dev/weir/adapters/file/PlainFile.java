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
record PlainFile(Path file, Header header, boolean append, Writer out) implements Lines {
    /** @param append false to empty the file once the deployment has succeeded */
    static PlainFile open(Path file, Header header, boolean append) throws IOException {
        String opening = append ? opening(file, header) : "";
        Writer out = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file.toFile(), true), UTF_8));
        out.append(opening).flush();
        return new PlainFile(file, header, append, out);
    }

    private static String opening(Path file, Header header) throws IOException {
        if (file.toFile().length() == 0) {
            return header.asLine();
        }
        try (RandomAccessFile existing = new RandomAccessFile(file.toFile(), "r")) {
            return header.opening(file, existing);
        }
    }

    @Override
    public void deployed() throws IOException {
        if (!append) {
            new FileOutputStream(file.toFile()).close();
            out.append(header.asLine()).flush();
        }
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
