package dev.weir.adapters.tcp;

import dev.weir.adapters.support.DeadLetters;
import dev.weir.adapters.support.Messages;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.read.MessageDecoder;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;

/** One event a line, in UTF-8. A line past the size limit is skipped without being held. */
final class Lines implements Framing {
    private final MessageDecoder decoder;

    /** How much of the unfinished line is known to hold no line break, so that a long line is scanned only once. */
    private int scanned;

    private boolean skipping;
    private byte[] line = {};

    Lines(MessageDecoder decoder) {
        this.decoder = decoder;
    }

    @Override
    public boolean next(ByteBuffer bytes, IntFunction<RowWriter> rows) {
        for (int end = endOfLine(bytes); end >= 0; end = endOfLine(bytes)) {
            int start = bytes.position();
            int length = end > start && bytes.get(end - 1) == '\r' ? end - 1 - start : end - start;
            bytes.position(end + 1);
            if (skipping) {
                skipping = false;
            } else if (decode(bytes, start, length, rows)) {
                return true;
            }
        }
        if (skipping || bytes.remaining() > Limits.MAX_EVENT_SIZE + 1) {
            int start = bytes.position();
            bytes.position(bytes.limit());
            scanned = 0;
            if (!skipping) {
                skipping = true;
                throw tooLarge(bytes, start);
            }
        }
        return false;
    }

    private boolean decode(ByteBuffer bytes, int start, int length, IntFunction<RowWriter> rows) {
        if (length > Limits.MAX_EVENT_SIZE) {
            throw tooLarge(bytes, start);
        }
        line = new byte[length];
        bytes.get(start, line);
        return decoder.decode(Messages.text(line), rows.apply(0));
    }

    private FormatException tooLarge(ByteBuffer bytes, int start) {
        line = new byte[DeadLetters.KEPT_OF_OVERSIZED];
        bytes.get(start, line);
        return FormatException.badRecord(Limits.tooLarge());
    }

    @Override
    public byte[] rejected(ByteBuffer bytes, int start) {
        return line;
    }

    private int endOfLine(ByteBuffer bytes) {
        for (int at = bytes.position() + scanned; at < bytes.limit(); at++) {
            if (bytes.get(at) == '\n') {
                scanned = 0;
                return at;
            }
        }
        scanned = bytes.remaining();
        return -1;
    }

    @Override
    public int capacityNeeded(ByteBuffer bytes) {
        return bytes.remaining() + 1;
    }

    @Override
    public void endOfInput(ByteBuffer bytes) {
        bytes.put((byte) '\n');
    }
}
