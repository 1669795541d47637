package dev.weir.formats.value;

import java.math.BigInteger;

/** A number of JSON, kept as written until its type is known, so that a decimal loses no digit. */
public record JsonNumber(String text, boolean isWhole) {
    /** For a column that takes any value: the narrowest of Integer, Long and BigInteger, or else a Double. */
    public Number boxed() {
        if (!isWhole) {
            return Double.valueOf(text);
        }
        BigInteger value = new BigInteger(text);
        if (value.bitLength() < Integer.SIZE) {
            return value.intValue();
        }
        return value.bitLength() < Long.SIZE ? Long.valueOf(value.longValue()) : value;
    }

    @Override
    public String toString() {
        return text;
    }
}
