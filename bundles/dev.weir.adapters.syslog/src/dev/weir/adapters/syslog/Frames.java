package dev.weir.adapters.syslog;

import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Splits a stream into messages in either way of RFC 6587, which may alternate: a length and a space before each, or
 * a line feed or a zero byte after each. A message over the size limit is skipped without being held.
 */
final class Frames {
    private static final int MAX_LENGTH_DIGITS = 9;
    private static final int KEPT_OF_BAD_MESSAGE = 1024;

    private final InputStream in;
    private final Runnable beforeWaiting;
    private final byte[] buffer = new byte[1 << 14];
    private int position;
    private int limit;
    private ByteArrayOutputStream message = new ByteArrayOutputStream();

    Frames(InputStream in, Runnable beforeWaiting) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
    }

    /** Waits for the next message to start, or for the stream to end. */
    boolean hasNext() throws IOException {
        while (isTrailer(peek()) || peek() == '\r') {
            position++;
        }
        return peek() >= 0;
    }

    /** @throws FormatException if the message is too large or cut short; the stream has then moved past it */
    byte[] next() throws IOException {
        message = new ByteArrayOutputStream();
        int length = 0;
        while (peek() >= '0' && peek() <= '9' && message.size() < MAX_LENGTH_DIGITS) {
            length = length * 10 + peek() - '0';
            message.write(buffer[position++]);
        }
        if (length > 0 && peek() == ' ') {
            position++;
            // A line that merely starts with a number must not swallow the messages after it.
            if (peek() == '<') {
                message.reset();
                return counted(length);
            }
            message.write(' ');
        }
        return line();
    }

    /** The start of the message that {@link #next} refused. */
    byte[] partial() {
        return Arrays.copyOf(message.toByteArray(), Math.min(message.size(), KEPT_OF_BAD_MESSAGE));
    }

    private byte[] counted(int length) throws IOException {
        int kept = length > Limits.MAX_EVENT_SIZE ? KEPT_OF_BAD_MESSAGE : length;
        int left = length;
        while (left > 0 && peek() >= 0) {
            int count = Math.min(left, limit - position);
            message.write(buffer, position, Math.min(count, kept - message.size()));
            position += count;
            left -= count;
        }
        if (kept < length || left > 0) {
            throw FormatException.badRecord(kept < length ? Limits.tooLarge() : "the stream ends inside a message.");
        }
        return message.toByteArray();
    }

    private byte[] line() throws IOException {
        boolean tooLarge = false;
        for (; peek() >= 0 && !isTrailer(peek()); position++) {
            tooLarge = message.size() >= Limits.MAX_EVENT_SIZE;
            if (!tooLarge) {
                message.write(buffer[position]);
            }
        }
        if (tooLarge) {
            throw FormatException.badRecord(Limits.tooLarge());
        }
        return message.toByteArray();
    }

    private static boolean isTrailer(int next) {
        return next == '\n' || next == 0;
    }

    private int peek() throws IOException {
        if (position == limit) {
            beforeWaiting.run();
            position = 0;
            limit = in.read(buffer);
        }
        return limit < 0 ? -1 : buffer[position] & 0xFF;
    }
}
