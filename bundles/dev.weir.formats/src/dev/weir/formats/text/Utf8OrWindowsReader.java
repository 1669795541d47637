package dev.weir.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/**
 * Reads UTF-8, and each byte that is not UTF-8 as Windows-1252. Deciding byte by byte works on a stream, and on a file
 * whose first accent comes after a million plain lines. The buffer given to {@code read} must hold two characters.
 */
final class Utf8OrWindowsReader extends Reader {
    private final InputStream in;
    private final Runnable onFirstFallback;
    private final CharsetDecoder utf8 = UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 14).flip();
    private boolean ended;
    private boolean fellBack;

    Utf8OrWindowsReader(InputStream in, Runnable onFirstFallback) {
        this.in = in;
        this.onFirstFallback = onFirstFallback;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        CharBuffer chars = CharBuffer.wrap(target, offset, length);
        while (true) {
            while (utf8.decode(bytes, chars, ended).isError() && chars.hasRemaining()) {
                chars.put(fallBack(bytes.get()));
            }
            if (chars.position() > offset) {
                return chars.position() - offset;
            }
            if (ended) {
                return -1;
            }
            fill();
        }
    }

    private void fill() throws IOException {
        bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
    }

    private char fallBack(byte value) {
        if (!fellBack) {
            fellBack = true;
            onFirstFallback.run();
        }
        return new String(new byte[] {value}, Charset.forName("windows-1252")).charAt(0);
    }

    @Override
    public boolean ready() throws IOException {
        return bytes.hasRemaining() || in.available() > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
