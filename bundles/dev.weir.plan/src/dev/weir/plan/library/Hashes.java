package dev.weir.plan.library;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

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

    /** Over the values' text, and never negative. */
    public static int crc32(List<?> values) {
        java.util.zip.CRC32 crc = new java.util.zip.CRC32();
        for (Object value : values) {
            if (value != null) {
                crc.update(value.toString().getBytes(StandardCharsets.UTF_8));
            }
        }
        return Math.abs((int) crc.getValue()) & Integer.MAX_VALUE;
    }
}
