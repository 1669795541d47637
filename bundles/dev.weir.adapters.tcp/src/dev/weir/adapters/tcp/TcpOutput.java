package dev.weir.adapters.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.Numbering;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.formats.binary.BinaryEncoder;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends events to a receiver. While it cannot be reached the adapter tries again and holds the application back, rather
 * than drop events. TCP acknowledges nothing to the application, so what was written just before a connection broke
 * may be lost, and the batch that failed is sent again in full.
 */
public final class TcpOutput implements OutputAdapter {
    private static final int BUFFER_BYTES = 1 << 16;

    private ByteBuffer pending = ByteBuffer.allocate(BUFFER_BYTES);
    private @Nullable Numbering numbering;
    private @Nullable BinaryEncoder encoder;
    private @Nullable Outbound receiver;
    private boolean csv;

    public TcpOutput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        numbering = new Numbering(context);
        List<EventType> types = numbering.types();
        String format = context.settings().text("format");
        csv = format.equals("csv");
        byte[] preamble = {};
        if (format.equals("binary")) {
            encoder = new BinaryEncoder(types);
            preamble = encoder.header();
        } else if (csv && types.stream().map(CsvText::header).distinct().count() > 1) {
            throw new IllegalArgumentException("CSV needs the same columns in every event. Use format = json.");
        } else if (csv && !types.isEmpty()) {
            preamble = (CsvText.header(types.getFirst()) + "\n").getBytes(UTF_8);
        }
        receiver = new Outbound(context, preamble);
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        write(requireNonNull(numbering).number(event, sequence));
    }

    @Override
    public void write(Row event) throws IOException {
        if (encoder == null) {
            byte[] line = ((csv ? CsvText.line(event) : JsonText.of(event)) + "\n").getBytes(UTF_8);
            makeRoom(line.length);
            pending.put(line);
        } else if (!encoder.encode(event, pending)) {
            makeRoom(encoder.frameSize());
            encoder.encode(event, pending);
        }
    }

    private void makeRoom(int bytes) throws IOException {
        if (pending.remaining() < bytes) {
            flush();
        }
        if (pending.remaining() < bytes) {
            pending = ByteBuffer.allocate(bytes);
        }
    }

    @Override
    public void flush() throws IOException {
        try {
            if (pending.position() > 0) {
                requireNonNull(receiver).send(pending.array(), pending.position());
            }
        } finally {
            pending.clear();
        }
    }

    @Override
    public void stop() throws IOException {
        if (receiver != null) {
            receiver.close();
        }
    }
}
