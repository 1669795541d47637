package dev.weir.adapters.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.binary.BinaryDecoder;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Reads the events of a message that may hold several. A fault that spoils one event costs only that one; any other is
 * thrown as a {@link FormatException}.
 *
 * @param noun what errors call the message
 * @param accept sends a row of the intake's, or throws a {@link FormatException} to refuse it
 * @param reject gets the bytes of an event that is skipped
 */
public record Unpacker(
        String noun,
        EventType type,
        Intake intake,
        Consumer<RowWriter> accept,
        BiConsumer<byte[], FormatException> reject) {

    /** JSON or CSV, as in a file. */
    public void readText(byte[] message, ReadOptions options) throws IOException {
        try (RowReader reader = DataFile.of(noun, message, options).read(type)) {
            boolean more = true;
            while (more) {
                try {
                    RowWriter row = intake.row(type);
                    more = reader.read(row);
                    if (more) {
                        accept.accept(row);
                    }
                } catch (FormatException e) {
                    skip(e.input().getBytes(UTF_8), e);
                }
            }
        }
    }

    /** A whole stream of the binary format. */
    public void readFrames(byte[] message) {
        BinaryDecoder frames = new BinaryDecoder(List.of(type));
        ByteBuffer bytes = ByteBuffer.wrap(message);
        while (bytes.hasRemaining()) {
            int start = bytes.position();
            try {
                RowWriter row = intake.row(type);
                if (frames.decode(bytes, index -> row)) {
                    accept.accept(row);
                } else if (bytes.hasRemaining()) {
                    throw FormatException.badInput("the " + noun + " ends inside a frame.");
                }
            } catch (FormatException e) {
                skip(Arrays.copyOfRange(message, start, bytes.position()), e);
            }
        }
    }

    private void skip(byte[] part, FormatException fault) {
        if (!fault.canSkip()) {
            throw fault;
        }
        reject.accept(part, fault);
    }
}
