package dev.weir.bench.load;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongConsumer;

/** Sends tapes over TCP. One thread serves all connections, to leave the cores to the server. */
public final class LoadGenerator implements Load {
    /** Left to itself, the system would buffer megabytes, which a slow application takes minutes to work off. */
    private static final int SEND_BUFFER_BYTES = 1 << 17;

    private final List<SocketChannel> sockets = new ArrayList<>();
    private final Deck deck;

    public LoadGenerator(List<Connection> connections) throws IOException {
        try {
            List<Deck.Track> tracks = new ArrayList<>();
            for (Connection connection : connections) {
                SocketChannel socket = SocketChannel.open(connection.address());
                sockets.add(socket);
                socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
                socket.setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER_BYTES);
                tracks.add(new Deck.Track(connection.tape(), bytes -> write(socket, bytes)));
            }
            deck = new Deck(tracks);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** For the signal sample. The symbols are split across the connections. */
    public static LoadGenerator ofTicks(InetSocketAddress server, int connections) throws IOException {
        return new LoadGenerator(Market.ticks(connections).stream()
                .map(ticks -> new Connection(server, Tape.of(ticks, List.of(Stamp.DUE))))
                .toList());
    }

    private static void write(SocketChannel socket, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            socket.write(bytes);
        }
    }

    @Override
    public Sent run(Pace pace) throws IOException {
        return run(pace, events -> {});
    }

    /** @param progress hears about once a second how many events have gone out */
    public Sent run(Pace pace, LongConsumer progress) throws IOException {
        return deck.play(pace, progress);
    }

    @Override
    public List<Long> sentEach() {
        return Collections.nCopies(sockets.size(), deck.played());
    }

    /** On all connections, in all runs so far. */
    public long sent() {
        return deck.played() * sockets.size();
    }

    @Override
    public void finish() throws IOException {
        for (SocketChannel socket : sockets) {
            socket.shutdownOutput();
        }
        for (SocketChannel socket : sockets) {
            socket.socket().getInputStream().transferTo(OutputStream.nullOutputStream());
        }
        close();
    }

    @Override
    public void close() throws IOException {
        for (SocketChannel socket : sockets) {
            socket.close();
        }
    }
}
