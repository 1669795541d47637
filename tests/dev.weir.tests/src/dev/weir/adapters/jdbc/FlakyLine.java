package dev.weir.adapters.jdbc;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** Forwards connections to a port on loopback, and cuts each one in place of passing some answer on. */
final class FlakyLine implements AutoCloseable {
    /** Enough for a log-in and for looking the tables up. */
    private static final int LEAST_ANSWERS = 40;

    private final ServerSocket listener = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
    private final AtomicInteger cuts = new AtomicInteger();

    FlakyLine(int serverPort) throws IOException {
        Thread.ofVirtual().start(() -> accept(serverPort));
    }

    int port() {
        return listener.getLocalPort();
    }

    int cuts() {
        return cuts.get();
    }

    private void accept(int serverPort) {
        Random random = new Random(8);
        try {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                int answers = LEAST_ANSWERS + random.nextInt(12);
                Thread.ofVirtual().start(() -> forward(client, server, Integer.MAX_VALUE));
                Thread.ofVirtual().start(() -> forward(server, client, answers));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void forward(Socket from, Socket to, int pieces) {
        byte[] buffer = new byte[1 << 16];
        try (from;
                to) {
            to.setTcpNoDelay(true);
            for (int left = pieces, length; (length = from.getInputStream().read(buffer)) >= 0; left--) {
                if (left == 0) {
                    cuts.incrementAndGet();
                    return;
                }
                to.getOutputStream().write(buffer, 0, length);
            }
        } catch (IOException cut) {
            // The other direction has ended the connection.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
