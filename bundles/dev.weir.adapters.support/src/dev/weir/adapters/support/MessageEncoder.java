package dev.weir.adapters.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.binary.BinaryEncoder;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Writes each event as a message that stands alone: a JSON object, a CSV row, or the binary header and a frame. */
public final class MessageEncoder {
    private final String format;
    private final BinaryEncoder frames;

    public MessageEncoder(String format, List<EventType> types) {
        this.format = format;
        this.frames = new BinaryEncoder(types);
    }

    /** @throws IOException if the event is over the size limit */
    public byte[] encode(Row event) throws IOException {
        try {
            return withinLimit(
                    switch (format) {
                        case "binary" -> binary(frames, List.of(event));
                        case "csv" -> CsvText.line(event).getBytes(UTF_8);
                        default -> JsonText.of(event).getBytes(UTF_8);
                    });
        } catch (FormatException tooLarge) {
            throw new IOException(tooLarge.getMessage(), tooLarge);
        }
    }

    /** Returns the message, unless it is over the size limit. */
    public static byte[] withinLimit(byte[] message) throws IOException {
        if (message.length > Limits.MAX_EVENT_SIZE) {
            throw new IOException(Limits.tooLarge());
        }
        return message;
    }

    /** A whole stream of the binary format. */
    public static byte[] binary(BinaryEncoder encoder, List<Row> events) {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        stream.writeBytes(encoder.header());
        ByteBuffer frame = ByteBuffer.allocate(256);
        for (Row event : events) {
            while (!encoder.encode(event, frame.clear())) {
                frame = ByteBuffer.allocate(encoder.frameSize());
            }
            stream.write(frame.array(), 0, frame.position());
        }
        return stream.toByteArray();
    }
}
