package dev.weir.adapters.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.binary.BinaryEncoder;
import dev.weir.formats.write.CsvText;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sends events to a receiver. While it cannot be reached the adapter tries again and holds the application back, rather
 * than drop events. TCP acknowledges nothing to the application, so what was written just before a connection broke
 * may be lost, and the batch that failed is sent again in full.
 */
public final class TcpOutput implements OutputAdapter {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int CONNECT_TIMEOUT_MS = 5_000;
    private static final long FIRST_PAUSE_MS = 20;
    private static final long LONGEST_PAUSE_MS = 2_000;

    private final CountDownLatch stopped = new CountDownLatch(1);
    private ByteBuffer pending = ByteBuffer.allocate(BUFFER_BYTES);
    private @Nullable AdapterContext context;
    private @Nullable BinaryEncoder encoder;
    private boolean csv;
    private byte[] preamble = {};
    private volatile @Nullable SocketChannel socket;

    public TcpOutput() {}

    @Override
    public void start(AdapterContext adapterContext) {
        context = adapterContext;
        adapterContext.settings().integer("port", 1, 65_535);
        List<EventType> types = adapterContext.receivedTypes();
        String format = adapterContext.settings().text("format");
        csv = format.equals("csv");
        if (format.equals("binary")) {
            encoder = new BinaryEncoder(types);
            preamble = encoder.header();
        } else if (csv && types.stream().map(CsvText::header).distinct().count() > 1) {
            throw new IllegalArgumentException("CSV needs the same columns in every event. Use format = json.");
        } else if (csv && !types.isEmpty()) {
            preamble = (CsvText.header(types.getFirst()) + "\n").getBytes(UTF_8);
        }
        adapterContext.describe("not yet connected to " + address());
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
        pending.flip();
        try {
            for (long pauseMs = FIRST_PAUSE_MS;
                    pending.hasRemaining();
                    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
                try {
                    writeFully(connected(), pending);
                } catch (IOException | UnresolvedAddressException e) {
                    pending.rewind();
                    disconnected(e, pauseMs);
                }
            }
        } finally {
            pending.clear();
        }
    }

    private void disconnected(Exception cause, long pauseMs) throws IOException {
        closeSocket();
        String trouble =
                "cannot reach " + address() + " (" + Objects.toString(cause.getMessage(), "unknown host") + ")";
        if (pauseMs == FIRST_PAUSE_MS && stopped.getCount() > 0) {
            requireNonNull(context).reportError(trouble + ". Events wait until it is back.");
            context.describe(trouble);
        }
        try {
            if (stopped.await(pauseMs, TimeUnit.MILLISECONDS)) {
                throw new IOException("Stopped with " + pending.remaining() + " bytes unsent: " + trouble + ".");
            }
        } catch (InterruptedException e) {
            throw new IOException("Interrupted with " + pending.remaining() + " bytes unsent.", e);
        }
    }

    private SocketChannel connected() throws IOException {
        SocketChannel channel = socket;
        if (channel == null) {
            Settings settings = requireNonNull(context).settings();
            channel = SocketChannel.open();
            socket = channel;
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
            channel.socket()
                    .connect(
                            new InetSocketAddress(settings.text("host"), (int) settings.integer("port")),
                            CONNECT_TIMEOUT_MS);
            writeFully(channel, ByteBuffer.wrap(preamble));
            context.describe("connected to " + address());
        }
        return channel;
    }

    private static void writeFully(SocketChannel channel, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    private String address() {
        Settings settings = requireNonNull(context).settings();
        return settings.text("host") + ":" + settings.integer("port");
    }

    private void closeSocket() throws IOException {
        SocketChannel channel = socket;
        socket = null;
        if (channel != null) {
            channel.close();
        }
    }

    @Override
    public void stop() throws IOException {
        stopped.countDown();
        closeSocket();
    }
}
