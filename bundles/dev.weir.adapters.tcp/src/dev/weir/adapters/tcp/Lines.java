package dev.weir.adapters.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;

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

    Lines(MessageDecoder decoder) {
        this.decoder = decoder;
    }

    @Override
    public boolean next(ByteBuffer bytes, IntFunction<RowWriter> rows) {
        for (int end = endOfLine(bytes); end >= 0; end = endOfLine(bytes)) {
            byte[] line = new byte[end + 1 - bytes.position()];
            bytes.get(line);
            boolean rest = skipping;
            skipping = false;
            if (!rest && decoder.decode(text(line), rows.apply(0))) {
                return true;
            }
        }
        if (skipping || bytes.remaining() > Limits.MAX_EVENT_SIZE) {
            bytes.position(bytes.limit());
            scanned = 0;
            if (!skipping) {
                skipping = true;
                throw FormatException.badRecord(Limits.tooLarge());
            }
        }
        return false;
    }

    private static String text(byte[] line) {
        int length = line.length > 1 && line[line.length - 2] == '\r' ? line.length - 2 : line.length - 1;
        String text = new String(line, 0, length, UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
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
