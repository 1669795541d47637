package dev.weir.bench.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
import java.util.function.LongFunction;

/**
 * Sends requests to a port of this machine, with one under way on each connection. It is one thread and
 * knows only as much HTTP as Weir's answers need: the JDK's client would take more of the machine than the server does.
 */
public final class HttpCallers implements Closeable {
    private static final String POST =
            "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %s\r\n\r\n%s";
    private static final String LENGTH = "Content-Length: ";
    private static final long PATIENCE_MS = 60_000;
    private static final int MAX_MESSAGE_BYTES = 1 << 14;

    private final Selector selector = Selector.open();
    private final List<Caller> callers = new ArrayList<>();
    private final LongFunction<String> requests;
    private final Responses responses;
    private final ByteBuffer sending = ByteBuffer.allocateDirect(MAX_MESSAGE_BYTES);
    private long sent;

    /** Hears of each response with status 200. Any other ends the run. */
    @FunctionalInterface
    public interface Responses {
        /** @param number of its request */
        void accept(long number, String body);
    }

    /** @param requests gives the whole text of each, in ASCII, by its number from 0 */
    public HttpCallers(int port, int connections, LongFunction<String> requests, Responses responses)
            throws IOException {
        this.requests = requests;
        this.responses = responses;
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

    /** Requests that post these bodies in turn. */
    public static LongFunction<String> posting(List<String> bodies) {
        List<String> posts =
                bodies.stream().map(body -> POST.formatted(body.length(), body)).toList();
        return number -> posts.get((int) (number % posts.size()));
    }

    /** Calls for a time, waits for the last responses, and returns the requests a second. */
    public double run(Duration length) throws IOException {
        long startNs = System.nanoTime();
        long sentBefore = sent;
        for (Caller caller : callers) {
            caller.call();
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
                        caller.call();
                    } else {
                        waiting--;
                    }
                }
            }
        }
        return (sent - sentBefore) * 1e9 / (System.nanoTime() - startNs);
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
        private final ByteBuffer received = ByteBuffer.allocate(MAX_MESSAGE_BYTES);
        private long number;

        Caller(SocketChannel socket) {
            this.socket = socket;
        }

        void call() throws IOException {
            number = sent++;
            sending.clear().put(requests.apply(number).getBytes(ISO_8859_1)).flip();
            while (sending.hasRemaining()) {
                socket.write(sending);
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
            responses.accept(number, content);
            return true;
        }
    }
}
