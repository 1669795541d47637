package dev.weir.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;

/** Gathers a document in UTF-8 and hands it on in pieces, so that a page of any size takes little memory. */
final class PageText {

    private static final int PIECE_BYTES = 128 << 10;

    private final FeedFormat.Output output;
    private final byte[] digits = new byte[20];
    private byte[] piece = new byte[4 << 10];
    private int size;

    PageText(FeedFormat.Output output) {
        this.output = output;
    }

    PageText text(String text) throws IOException {
        return bytes(text.getBytes(UTF_8));
    }

    PageText number(long number) throws IOException {
        if (number < 0) {
            return text(Long.toString(number));
        }
        int start = digits.length;
        long left = number;
        do {
            digits[--start] = (byte) ('0' + left % 10);
            left /= 10;
        } while (left > 0);
        return bytes(digits, start, digits.length - start);
    }

    PageText bytes(byte[] bytes) throws IOException {
        return bytes(bytes, 0, bytes.length);
    }

    PageText bytes(byte[] bytes, int offset, int length) throws IOException {
        if (length > piece.length - size) {
            return inPieces(bytes, offset, length);
        }
        System.arraycopy(bytes, offset, piece, size, length);
        size += length;
        return this;
    }

    private PageText inPieces(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (size == PIECE_BYTES) {
                output.write(piece, size, false);
                size = 0;
            } else if (size == piece.length) {
                piece = Arrays.copyOf(piece, 2 * size);
            }
            int step = Math.min(length - done, piece.length - size);
            System.arraycopy(bytes, offset + done, piece, size, step);
            size += step;
            done += step;
        }
        return this;
    }

    void end() throws IOException {
        output.write(piece, size, true);
    }
}
