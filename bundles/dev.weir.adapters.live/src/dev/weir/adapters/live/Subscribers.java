package dev.weir.adapters.live;

import dev.weir.adapters.support.SocketListener;
import dev.weir.api.adapter.AdapterContext;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;

/** Serves mirrors over TCP. */
final class Subscribers implements Closeable {
    private final AdapterContext context;
    private final Records records;
    private final Layout layout;
    private final Token token;
    private final SocketListener listener;

    Subscribers(AdapterContext context, Records records, Layout layout) throws IOException {
        this.context = context;
        this.records = records;
        this.layout = layout;
        this.token = Token.of(context.settings());
        this.listener = new SocketListener(context, this::serve);
    }

    /** Returns the port. */
    int listen(InetSocketAddress address) throws IOException {
        return listener.listen(address);
    }

    private void serve(Socket socket) throws IOException {
        socket.setSoTimeout(Protocol.SILENCE_MS);
        Protocol.Request request = Protocol.Request.read(new DataInputStream(socket.getInputStream()));
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        if (!token.admits(request.token())) {
            Protocol.refuse(out, "the token is missing or wrong");
            throw new IOException("its token is missing or wrong.");
        }
        if (!request.every()) {
            socket.setSendBufferSize(Protocol.SOCKET_BUFFER_BYTES);
        }
        Protocol.accept(out, layout.keyNames());
        Frames frames = new Frames(out, layout.type());
        Closeable breaker = listener.breaker();
        String peer = socket.getInetAddress().getHostAddress();
        new Feed(records.subscribe(request.every(), () -> cutOff(peer, breaker)), layout, frames).run();
    }

    private void cutOff(String peer, Closeable breaker) {
        context.reportError(LiveOutput.cutOff(peer));
        try {
            breaker.close();
        } catch (IOException e) {
            context.reportError("Cannot close a connection: " + e.getMessage());
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
