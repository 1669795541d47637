package dev.weir.network.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The pieces that records and snapshots are made of, beyond numbers. */
final class Fields {
    private Fields() {}

    interface Writer<T> {
        void write(DataOutput out, T value) throws IOException;
    }

    interface Reader<T> {
        T read(DataInput in) throws IOException;
    }

    static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    static void writeText(DataOutput out, String text) throws IOException {
        writeBytes(out, text.getBytes(UTF_8));
    }

    static String readText(DataInput in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }

    static <T> void writeMap(DataOutput out, Map<String, T> map, Writer<T> values) throws IOException {
        out.writeInt(map.size());
        for (Map.Entry<String, T> each : map.entrySet()) {
            writeText(out, each.getKey());
            values.write(out, each.getValue());
        }
    }

    static <T> Map<String, T> readMap(DataInput in, Reader<T> values) throws IOException {
        Map<String, T> map = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            map.put(readText(in), values.read(in));
        }
        return map;
    }

    static void checkFormat(String what, int found, int known) throws IOException {
        if (found != known) {
            throw new IOException("%s has format %d, and this release reads format %d.".formatted(what, found, known)
                    + " Use the release that wrote it, or a later one.");
        }
    }
}
