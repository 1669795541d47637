package dev.weir.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.journal.Disk;
import dev.weir.journal.DiskFile;
import dev.weir.journal.Folder;
import dev.weir.journal.Retention;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;

/**
 * A stream's {@code stream.properties}. It outlives the stream, so that a later one of the same name numbers on from
 * there: a page that a client has cached for ever must never come to stand for other events.
 *
 * @param id tells this stream from any other that has had its name
 * @param base the event's number that the journal's 0 stands for
 */
record StreamFile(UUID id, long createdMs, long base, Retention retention, boolean deleted) {

    private static final String NAME = "stream.properties";
    private static final String FORMAT = "1";
    private static final int MAX_BYTES = 4_096;

    static StreamFile fresh(long base, long nowMs) {
        return new StreamFile(UUID.randomUUID(), nowMs, base, Retention.FOR_EVER, false);
    }

    StreamFile keeping(Retention kept) {
        return new StreamFile(id, createdMs, base, kept, deleted);
    }

    StreamFile deletedAt(long version) {
        return new StreamFile(id, createdMs, version, retention, true);
    }

    static Optional<StreamFile> read(Disk disk, Path folder) throws IOException {
        Path path = folder.resolve(NAME);
        try (DiskFile file = disk.read(path)) {
            ByteBuffer bytes = ByteBuffer.allocate(MAX_BYTES);
            file.read(bytes, 0);
            Properties values = new Properties();
            values.load(new StringReader(UTF_8.decode(bytes.flip()).toString()));
            String format = values.getProperty("format", FORMAT);
            if (!format.equals(FORMAT)) {
                throw new IOException(
                        "%s has format %s, and this release reads format %s. Use the release that wrote it."
                                .formatted(path, format, FORMAT));
            }
            return Optional.of(new StreamFile(
                    UUID.fromString(values.getProperty("id", "")),
                    whole(values, "createdMs"),
                    whole(values, "base"),
                    new Retention(whole(values, "keepForMs"), whole(values, "keepAtMostBytes")),
                    Boolean.parseBoolean(values.getProperty("deleted"))));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            throw new IOException(path + " is damaged. Restore it from a backup.", e);
        }
    }

    private static long whole(Properties values, String key) {
        return Long.parseLong(values.getProperty(key, ""));
    }

    /** Replaces the file in one step. */
    void write(Disk disk, Path folder) throws IOException {
        String text = String.join(
                "\n",
                "format=" + FORMAT,
                "id=" + id,
                "createdMs=" + createdMs,
                "base=" + base,
                "keepForMs=" + retention.maxAgeMs(),
                "keepAtMostBytes=" + retention.maxBytes(),
                "deleted=" + deleted + "\n");
        disk.createFolder(folder);
        new Folder(disk, folder).publish(folder.resolve(NAME), file -> file.write(UTF_8.encode(text), 0));
    }
}
