package dev.weir.bench.load;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Has threads inside the server play the tapes, one each. The sockets carry only the tapes, orders and counts. */
public final class RemoteLoad implements Load {
    private static final int PLAY = 1;

    /** As much as the TCP adapter reads at once. */
    private static final int BYTES_PER_BATCH = 1 << 14;

    private final List<Line> lines = new ArrayList<>();
    private final List<Long> sentEach = new ArrayList<>();

    private record Line(Socket socket, DataInputStream in, DataOutputStream out) {
        static Line over(Socket socket) throws IOException {
            socket.setTcpNoDelay(true);
            return new Line(
                    socket,
                    new DataInputStream(new BufferedInputStream(socket.getInputStream())),
                    new DataOutputStream(new BufferedOutputStream(socket.getOutputStream())));
        }
    }

    public RemoteLoad(List<Connection> connections) throws IOException {
        try {
            for (Connection connection : connections) {
                Line line = Line.over(new Socket(
                        connection.address().getAddress(), connection.address().getPort()));
                lines.add(line);
                sentEach.add(0L);
                connection.tape().writeTo(line.out);
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** The server's side of one connection: plays its tape as it is told to, until the connection is closed. */
    public static void obey(Socket controller, Frames into) throws IOException {
        Line line = Line.over(controller);
        Deck deck = new Deck(List.of(new Deck.Track(Tape.readFrom(line.in), into)), BYTES_PER_BATCH);
        while (line.in.read() == PLAY) {
            Pace pace = new Pace(
                    line.in.readDouble(), Duration.ofNanos(line.in.readLong()), Duration.ofNanos(line.in.readLong()));
            Sent sent = deck.play(pace, events -> {});
            line.out.writeLong(sent.events());
            line.out.writeLong(sent.bytes());
            line.out.writeLong(sent.elapsedNs());
            line.out.flush();
        }
    }

    @Override
    public Sent run(Pace pace) throws IOException {
        for (Line line : lines) {
            line.out.write(PLAY);
            line.out.writeDouble(pace.rate());
            line.out.writeLong(pace.length().toNanos());
            line.out.writeLong(pace.limit().toNanos());
            line.out.flush();
        }
        Sent all = new Sent(0, 0, 0);
        for (int i = 0; i < lines.size(); i++) {
            DataInputStream in = lines.get(i).in;
            long events = in.readLong();
            sentEach.set(i, sentEach.get(i) + events);
            all = new Sent(
                    all.events() + events, all.bytes() + in.readLong(), Math.max(all.elapsedNs(), in.readLong()));
        }
        return all;
    }

    @Override
    public List<Long> sentEach() {
        return List.copyOf(sentEach);
    }

    /** A run returns only once its events have been processed or queued. */
    @Override
    public void finish() throws IOException {
        close();
    }

    @Override
    public void close() throws IOException {
        for (Line line : lines) {
            line.socket.close();
        }
    }
}
