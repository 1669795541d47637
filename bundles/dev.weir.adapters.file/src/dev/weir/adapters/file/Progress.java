package dev.weir.adapters.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.WholeFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.zip.CRC32C;

/**
 * How much of a durable application's output a file holds for certain. It is kept beside the file, in {@code
 * .NAME.weir}, which {@code docs/durable-format.md} describes.
 *
 * @param owner the journal and the sink whose numbers these are
 * @param length where the line with that sequence number ends
 * @param ending a checksum of the bytes just before there, by which another file of the same name is told apart
 * @param closed whether the sink wrote nothing after that, so that any more bytes are someone else's
 */
record Progress(String owner, long sequence, long length, long ending, boolean closed) {
    private static final String FORMAT = "1";
    private static final int ENDING_BYTES = 256;

    private static Path beside(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".weir");
    }

    static Optional<Progress> of(Path file) throws IOException {
        Path path = beside(file);
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        Properties fields = new Properties();
        try {
            fields.load(new StringReader(new String(Files.readAllBytes(path), UTF_8)));
            String format = fields.getProperty("format", FORMAT);
            if (!format.equals(FORMAT)) {
                throw new IOException(
                        "%s has format %s, and this release reads format %s.".formatted(path, format, FORMAT));
            }
            return Optional.of(new Progress(
                    fields.getProperty("owner", ""),
                    Long.parseUnsignedLong(fields.getProperty("sequence")),
                    Long.parseUnsignedLong(fields.getProperty("length")),
                    Long.parseLong(fields.getProperty("ending")),
                    Boolean.parseBoolean(fields.getProperty("closed"))));
        } catch (IllegalArgumentException e) {
            throw new IOException(path + " is damaged. Remove it, at the risk of a few repeated lines.", e);
        }
    }

    static long endingOf(RandomAccessFile file, long length) throws IOException {
        byte[] bytes = new byte[(int) Math.min(length, ENDING_BYTES)];
        file.seek(length - bytes.length);
        file.readFully(bytes);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return checksum.getValue();
    }

    boolean describes(RandomAccessFile file) throws IOException {
        return file.length() >= length && endingOf(file, length) == ending;
    }

    /** After a crash, either this or the one before is there. Sync the file itself first. */
    void store(Path file) throws IOException {
        Properties fields = new Properties();
        fields.setProperty("format", FORMAT);
        fields.setProperty("owner", owner);
        fields.setProperty("sequence", String.valueOf(sequence));
        fields.setProperty("length", String.valueOf(length));
        fields.setProperty("ending", String.valueOf(ending));
        fields.setProperty("closed", String.valueOf(closed));
        StringWriter text = new StringWriter();
        fields.store(text, "How far Weir has written " + file.getFileName());
        WholeFile.replace(beside(file), text.toString().getBytes(UTF_8));
    }
}
