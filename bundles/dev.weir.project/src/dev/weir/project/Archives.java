package dev.weir.project;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Reads and writes jars as maps from entry name to bytes. */
final class Archives {
    static final int MAX_ENTRIES = 50_000;
    static final int MAX_UNPACKED_BYTES = 256 << 20;

    /** A fixed date, so that the same content gives the same bytes. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Archives() {}

    static byte[] write(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                ZipEntry header = new ZipEntry(entry.getKey());
                header.setTimeLocal(ENTRY_TIME);
                zip.setLevel(entry.getKey().endsWith(".jar") ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                zip.putNextEntry(header);
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Reads the files of an archive that may come from anywhere, refusing unsafe names and oversized content. */
    static Map<String, byte[]> read(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            if (zip.size() > MAX_ENTRIES) {
                throw new ProjectException("The archive has more than " + MAX_ENTRIES + " entries.");
            }
            Map<String, byte[]> entries = new LinkedHashMap<>();
            int remaining = MAX_UNPACKED_BYTES;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                checkName(entry.getName());
                if (!entry.isDirectory()) {
                    byte[] bytes = content(zip, entry, remaining);
                    remaining -= bytes.length;
                    entries.put(entry.getName(), bytes);
                }
            }
            return entries;
        }
    }

    private static byte[] content(ZipFile zip, ZipEntry entry, int limit) throws IOException {
        if (entry.getSize() <= limit) {
            try (InputStream in = zip.getInputStream(entry)) {
                byte[] bytes = in.readNBytes(limit);
                if (in.read() < 0) {
                    return bytes;
                }
            }
        }
        throw new ProjectException("The archive unpacks to more than " + (MAX_UNPACKED_BYTES >> 20) + " MiB.");
    }

    private static void checkName(String name) {
        if (name.startsWith("/")
                || name.chars().anyMatch(c -> c == '\\' || c == ':' || c < ' ')
                || Arrays.asList(name.split("/", -1)).contains("..")) {
            throw new ProjectException("The archive's entry '" + name + "' would leave its folder.");
        }
    }
}
