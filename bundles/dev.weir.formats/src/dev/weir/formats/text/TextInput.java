package dev.weir.formats.text;

import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * The text of a file or a stream, by line or by character, with a way to look ahead. Lines may end in LF, CR or CRLF.
 * A complete line is returned without waiting for more input, so a live stream is never a line behind.
 */
public final class TextInput extends Reader {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final int QUIET_MS = 100;
    private static final int USUAL_BUFFER_CHARS = 1 << 14;

    private final String name;
    private final InputStream bytes;
    private final boolean live;
    private final ReadOptions options;
    private @Nullable Reader decoded;

    private char[] buffer = new char[USUAL_BUFFER_CHARS];
    private int position;
    private int limit;
    private boolean ended;
    private boolean afterCarriageReturn;
    private long line;
    private long dropped;

    /** @param live whether reading may have to wait for a writer, as on a pipe */
    public TextInput(String name, InputStream bytes, boolean live, ReadOptions options) {
        this.name = name;
        this.bytes = bytes;
        this.live = live;
        this.options = options;
    }

    public String name() {
        return name;
    }

    /** The number of the line last returned, from 1. */
    public long line() {
        return line;
    }

    /** How many characters have been consumed. */
    public long offset() {
        return dropped + position;
    }

    public String place(long lineNumber) {
        return name + ":" + lineNumber;
    }

    /** The next line without its end, or null after the last. */
    public @Nullable String readLine() throws IOException {
        moveToNextLine();
        int length = lineLength(0);
        int end = peek(length);
        if (length == 0 && end < 0) {
            return null;
        }
        line++;
        if (length > Limits.MAX_EVENT_SIZE) {
            dropLine();
            throw FormatException.badRecord(Limits.tooLarge()).at(place(line));
        }
        String text = new String(buffer, position, length);
        position += end < 0 ? length : length + 1;
        afterCarriageReturn = end == '\r';
        return text;
    }

    /** Passes what may stand before a line: the second half of a CRLF, and a byte-order mark. */
    public void moveToNextLine() throws IOException {
        if (afterCarriageReturn && peek(0) == '\n') {
            position++;
        }
        afterCarriageReturn = false;
        if (peek(0) == BYTE_ORDER_MARK) {
            position++;
        }
    }

    private void dropLine() throws IOException {
        int next = read();
        while (next >= 0 && next != '\n' && next != '\r') {
            next = read();
        }
        afterCarriageReturn = next == '\r';
    }

    /** The length of the line that starts so far ahead; more than the size limit if it is too long to tell. */
    public int lineLength(int ahead) throws IOException {
        int length = 0;
        for (int next = peek(ahead); next >= 0 && next != '\n' && next != '\r'; next = peek(ahead + length)) {
            if (++length > Limits.MAX_EVENT_SIZE) {
                break;
            }
        }
        return length;
    }

    /** The character so far ahead, or -1 past the end. */
    public int peek(int ahead) throws IOException {
        while (position + ahead >= limit) {
            if (!fill()) {
                return -1;
            }
        }
        return buffer[position + ahead];
    }

    /** A reader of the text from so far ahead, which consumes nothing. All that it reads stays in memory. */
    public Reader lookAhead(int start) {
        return new Reader() {
            private int ahead = start;

            @Override
            public int read(char[] target, int offset, int length) throws IOException {
                int count = copy(ahead, target, offset, length);
                ahead += Math.max(count, 0);
                return count;
            }

            @Override
            public void close() {}
        };
    }

    private int copy(int ahead, char[] target, int offset, int length) throws IOException {
        if (ahead > 2 * Limits.MAX_EVENT_SIZE || peek(ahead) < 0) {
            return -1;
        }
        int count = Math.min(length, limit - position - ahead);
        System.arraycopy(buffer, position + ahead, target, offset, count);
        return count;
    }

    /** Text that {@link #peek} or {@link #lineLength} has already seen. */
    public String peekText(int ahead, int length) {
        return new String(buffer, position + ahead, length);
    }

    /** Whether the line that starts so far ahead can be had, to its end, without waiting for a writer. */
    public boolean isReady(int ahead) throws IOException {
        if (!live) {
            return true;
        }
        for (int next = ahead; next < Limits.MAX_EVENT_SIZE; next++) {
            if (position + next >= limit && !ended && (decoded == null || !decoded.ready())) {
                return false;
            }
            int c = peek(next);
            // A line end right at the start may be the second half of a CRLF, or a blank line that is skipped.
            if (c < 0 || (next > ahead && (c == '\n' || c == '\r'))) {
                return true;
            }
        }
        return true;
    }

    /** As {@link #isReady}, but gives a writer a moment. Looking ahead on a live stream stops where this is false. */
    public boolean arrivesSoon(int ahead) throws IOException {
        for (int waitedMs = 0; waitedMs < QUIET_MS && !isReady(ahead); waitedMs++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        return isReady(ahead);
    }

    @Override
    public int read() throws IOException {
        return peek(0) < 0 ? -1 : buffer[position++];
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        int count = copy(0, target, offset, length);
        position += Math.max(count, 0);
        return count;
    }

    private boolean fill() throws IOException {
        if (ended) {
            return false;
        }
        if (buffer.length - limit < 2) {
            int size = Math.max(USUAL_BUFFER_CHARS, 2 * (limit - position));
            char[] next = size == buffer.length ? buffer : new char[size];
            System.arraycopy(buffer, position, next, 0, limit - position);
            buffer = next;
            dropped += position;
            limit -= position;
            position = 0;
        }
        int count = decode();
        ended = count < 0;
        limit += Math.max(count, 0);
        return !ended;
    }

    private int decode() throws IOException {
        try {
            if (decoded == null) {
                decoded = Decoding.open(name, bytes, options);
            }
            return decoded.read(buffer, limit, buffer.length - limit);
        } catch (ZipException | EOFException e) {
            throw FormatException.badInput("the gzip data is damaged or cut short.")
                    .at(place(line + 1));
        } catch (CharacterCodingException e) {
            throw FormatException.badInput("the text is damaged or in another encoding. Give the right one with "
                            + options.spell(ReadOption.ENCODING, "NAME") + ".")
                    .at(name);
        }
    }

    @Override
    public void close() throws IOException {
        if (decoded != null) {
            decoded.close();
        }
        bytes.close();
    }
}
