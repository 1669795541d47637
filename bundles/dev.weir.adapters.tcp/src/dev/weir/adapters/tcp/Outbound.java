package dev.weir.adapters.tcp;

import dev.weir.adapters.support.Dialer;
import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.AdapterContext;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The connection to a receiver, made anew whenever it has broken. One thread sends, and any may close it. */
final class Outbound implements Closeable {
    private static final long RESET_DUE_NS = TimeUnit.MILLISECONDS.toNanos(250);

    private final AdapterContext context;
    private final byte[] preamble;
    private final Dialer dialer;
    private final StopSignal stop = new StopSignal();
    private final Outage outage;
    private @Nullable OutputStream out;
    private AtomicBoolean hungUp = new AtomicBoolean();
    private volatile @Nullable Thread watcher;

    /** @param preamble what each connection starts with */
    Outbound(AdapterContext context, byte[] preamble) throws IOException {
        this.context = context;
        this.preamble = preamble;
        this.dialer = new Dialer(context);
        this.outage = new Outage(context, stop, "connected to " + dialer.address());
        context.describe("not yet connected to " + dialer.address());
    }

    /** Returns once a connection has taken all the bytes. */
    void send(byte[] bytes, int length) throws IOException {
        while (true) {
            try {
                write(connected(), bytes, length);
                outage.end();
                return;
            } catch (IOException e) {
                out = null;
                String trouble = Outage.cannotReach(dialer.address(), e);
                if (!outage.pause(trouble)) {
                    throw new IOException("Stopped with " + length + " bytes unsent: " + trouble + ".");
                }
            }
        }
    }

    /**
     * The first write to a receiver that has gone succeeds, and is lost. One that has hung up may also have closed only
     * its own direction. A single byte tells the two apart, since it makes the former reset the connection.
     */
    private void write(OutputStream to, byte[] bytes, int length) throws IOException {
        int probed = 0;
        if (hungUp.getAndSet(false)) {
            to.write(bytes[probed++]);
            stop.sleep(RESET_DUE_NS);
            context.describe("connected to " + dialer.address());
        }
        to.write(bytes, probed, length - probed);
    }

    private OutputStream connected() throws IOException {
        if (out == null) {
            Socket socket = dialer.connect();
            AtomicBoolean ended = new AtomicBoolean();
            hungUp = ended;
            watcher = context.startThread("watch", () -> {
                awaitEnd(socket);
                ended.set(true);
                if (!socket.isClosed()) {
                    context.describe(dialer.address() + " has hung up");
                }
            });
            out = socket.getOutputStream();
            out.write(preamble);
        }
        return out;
    }

    private static void awaitEnd(Socket socket) {
        try {
            socket.getInputStream().transferTo(OutputStream.nullOutputStream());
        } catch (IOException theNextWriteMeetsItToo) {
            return;
        }
    }

    @Override
    public void close() throws IOException {
        stop.raise();
        dialer.close();
        StopSignal.join(watcher);
    }
}
