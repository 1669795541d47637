package dev.weir.bench.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Posts bodies in turn to a port of this machine, with one request under way on each connection. It is one thread and
 * knows only as much HTTP as Weir's answers need: the JDK's client would take more of the machine than the server does.
 */
public final class HttpCallers implements Closeable {
    private static final String REQUEST =
            "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %s\r\n\r\n%s";
    private static final String LENGTH = "Content-Length: ";
    private static final long PATIENCE_MS = 60_000;

    private final Selector selector = Selector.open();
    private final List<Caller> callers = new ArrayList<>();
    private final List<ByteBuffer> requests;
    private final Responses responses;
    private long posted;

    /** Hears of each response with status 200. Any other ends the run. */
    @FunctionalInterface
    public interface Responses {
        /** @param body the index of what was posted */
        void accept(int body, String response);
    }

    public HttpCallers(int port, int connections, List<String> bodies, Responses responses) throws IOException {
        this.responses = responses;
        requests = bodies.stream()
                .map(body ->
                        REQUEST.formatted(body.getBytes(UTF_8).length, body).getBytes(UTF_8))
                .map(bytes -> ByteBuffer.allocateDirect(bytes.length).put(bytes))
                .toList();
        try {
            for (int i = 0; i < connections; i++) {
                Caller caller =
                        new Caller(SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port)));
                callers.add(caller);
                caller.socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
                caller.socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, caller);
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Posts for a time, waits for the last responses, and returns the requests a second. */
    public double run(Duration length) throws IOException {
        long startNs = System.nanoTime();
        long postedBefore = posted;
        for (Caller caller : callers) {
            caller.post();
        }
        for (int waiting = callers.size(); waiting > 0; selector.selectedKeys().clear()) {
            if (selector.select(PATIENCE_MS) == 0) {
                throw new IOException("The server does not answer.");
            }
            boolean goesOn = System.nanoTime() - startNs < length.toNanos();
            for (SelectionKey key : selector.selectedKeys()) {
                Caller caller = (Caller) key.attachment();
                if (caller.read()) {
                    if (goesOn) {
                        caller.post();
                    } else {
                        waiting--;
                    }
                }
            }
        }
        return (posted - postedBefore) * 1e9 / (System.nanoTime() - startNs);
    }

    @Override
    public void close() throws IOException {
        try (selector) {
            for (Caller caller : callers) {
                caller.socket.close();
            }
        }
    }

    private final class Caller {
        private final SocketChannel socket;
        private final ByteBuffer received = ByteBuffer.allocate(1 << 12);
        private int body;

        Caller(SocketChannel socket) {
            this.socket = socket;
        }

        void post() throws IOException {
            body = (int) (posted++ % requests.size());
            for (ByteBuffer request = requests.get(body).clear(); request.hasRemaining(); ) {
                socket.write(request);
            }
        }

        /** Returns whether the response is complete. */
        boolean read() throws IOException {
            if (!received.hasRemaining() || socket.read(received) < 0) {
                throw new IOException("The server's response is cut short, or too long.");
            }
            String text = new String(received.array(), 0, received.position(), ISO_8859_1);
            int headEnd = text.indexOf("\r\n\r\n");
            if (headEnd < 0) {
                return false;
            }
            int length = text.indexOf(LENGTH) + LENGTH.length();
            if (!text.startsWith("HTTP/1.1 200") || length < LENGTH.length()) {
                throw new IOException("The server answered: " + text);
            }
            String content = text.substring(headEnd + 4);
            if (content.length() < Integer.parseInt(text, length, text.indexOf('\r', length), 10)) {
                return false;
            }
            received.clear();
            responses.accept(body, content);
            return true;
        }
    }
}
