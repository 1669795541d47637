package dev.weir.plan.library;

import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** The hash functions of {@code coalesce by}. They give the same value in every process. */
public final class Hashes {
    private Hashes() {}

    public static int ofValues(List<?> values) {
        int hash = 0;
        for (Object value : values) {
            hash = 31 * hash
                    + (value instanceof Enum<?> constant ? constant.name().hashCode() : Objects.hashCode(value));
        }
        return hash;
    }

    /** The CRC-32 of a lone text's UTF-8, and otherwise of the values as a {@link DataOutput} writes them. Nulls are left out. */
    public static long checksum(List<?> values) {
        CRC32 crc = new CRC32();
        if (values.size() == 1 && values.getFirst() instanceof String text) {
            crc.update(text.getBytes(StandardCharsets.UTF_8));
            return crc.getValue();
        }
        DataOutput out = new DataOutputStream(new CheckedOutputStream(OutputStream.nullOutputStream(), crc));
        try {
            for (Object value : values) {
                write(value, out);
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("A text of more than 65,535 bytes can be hashed only by itself.", e);
        }
        return crc.getValue();
    }

    private static void write(@Nullable Object value, DataOutput out) throws IOException {
        switch (value) {
            case null -> {}
            case Boolean flag -> out.writeBoolean(flag);
            case Byte number -> out.writeByte(number);
            case Short number -> out.writeShort(number);
            case Integer number -> out.writeInt(number);
            case Long number -> out.writeLong(number);
            case Float number -> out.writeFloat(number);
            case Double number -> out.writeDouble(number);
            default -> out.writeUTF(value.toString());
        }
    }
}
