package dev.weir.bench.inside;

import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Outlet;
import dev.weir.bench.load.RemoteLoad;
import dev.weir.formats.binary.BinaryDecoder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An input that plays tapes on threads of the server's own. A {@link RemoteLoad} connects once for each thread, to hand
 * over the tape and say when to play it. No event crosses a socket after that.
 */
public final class Player implements Adapter {
    private static final int BACKLOG = 1_024;

    private @Nullable ServerSocket listener;

    public Player() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        ServerSocket socket = new ServerSocket(0, BACKLOG, InetAddress.getLoopbackAddress());
        listener = socket;
        context.describe("taking tapes on 127.0.0.1:" + socket.getLocalPort());
        context.startThread("accept", () -> accept(context, socket));
    }

    private static void accept(AdapterContext context, ServerSocket socket) {
        try {
            for (int number = 1; ; number++) {
                Socket controller = socket.accept();
                context.startThread(String.valueOf(number), () -> play(context, controller));
            }
        } catch (IOException e) {
            if (!socket.isClosed()) {
                context.reportError("Cannot accept a connection: " + e.getMessage());
            }
        }
    }

    private static void play(AdapterContext context, Socket controller) {
        BinaryDecoder decoder = new BinaryDecoder(context.emittedTypes());
        try (controller;
                Outlet outlet = context.openOutlet()) {
            IntFunction<RowWriter> rows = outlet::row;
            RemoteLoad.obey(controller, frames -> send(frames, decoder, rows, outlet));
        } catch (IOException e) {
            context.reportError("The load's controller went away: " + e.getMessage());
        }
    }

    private static void send(ByteBuffer frames, BinaryDecoder decoder, IntFunction<RowWriter> rows, Outlet outlet) {
        outlet.begin(System.nanoTime());
        try {
            while (decoder.decode(frames, rows)) {
                outlet.send();
            }
        } finally {
            outlet.end();
        }
    }

    @Override
    public void stop() throws IOException {
        if (listener != null) {
            listener.close();
        }
    }
}
