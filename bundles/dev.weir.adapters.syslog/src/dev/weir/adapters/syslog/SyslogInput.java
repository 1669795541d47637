package dev.weir.adapters.syslog;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.SocketListener;
import dev.weir.adapters.support.StopSignal;
import dev.weir.adapters.support.Tls;
import dev.weir.api.EventType;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import java.io.Closeable;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Listens for syslog messages. */
public final class SyslogInput implements Adapter {
    private static final int MAX_DATAGRAM = 65_535;
    private static final int UDP_BUFFER_BYTES = 4 << 20;

    private final byte[] datagram = new byte[MAX_DATAGRAM];
    private @Nullable Closeable listener;
    private @Nullable Thread udpThread;

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        EventType type = Intake.onlyEventType(context);
        boolean udp = "udp".equals(settings.text("protocol"));
        if (udp && Tls.isWanted(settings)) {
            throw new IOException("TLS needs protocol = tcp.");
        }
        ReadOptions options = ReadOptions.forAdapter(settings);
        Supplier<Receiver> receivers = () -> new Receiver(new Intake(context), type, options);
        InetSocketAddress address = new InetSocketAddress(settings.text("host"), settings.integer("port", 0, 65_535));
        try {
            int port = udp
                    ? listenForDatagrams(context, address, receivers)
                    : listenForStreams(context, address, receivers);
            context.describe(
                    "listening for " + settings.text("protocol") + " on " + address.getHostString() + ":" + port);
        } catch (SocketException e) {
            throw SocketListener.cannotListen(address, e);
        }
    }

    private int listenForStreams(AdapterContext context, InetSocketAddress address, Supplier<Receiver> receivers)
            throws IOException {
        SocketListener streams = new SocketListener(context, socket -> read(socket, receivers));
        listener = streams;
        return streams.listen(address);
    }

    private static void read(Socket socket, Supplier<Receiver> receivers) throws IOException {
        try (Receiver receiver = receivers.get()) {
            Frames frames = new Frames(socket.getInputStream(), receiver::pause);
            while (frames.hasNext()) {
                try {
                    receiver.accept(socket.getInetAddress(), frames.next());
                } catch (FormatException e) {
                    receiver.reject(socket.getInetAddress(), frames.partial(), String.valueOf(e.getMessage()));
                }
            }
        }
    }

    private int listenForDatagrams(AdapterContext context, InetSocketAddress address, Supplier<Receiver> receivers)
            throws IOException {
        DatagramSocket socket = new DatagramSocket(address);
        listener = socket;
        socket.setReceiveBufferSize(UDP_BUFFER_BYTES);
        udpThread = context.startThread("udp", () -> {
            try (Receiver receiver = receivers.get()) {
                while (!socket.isClosed()) {
                    receive(context, socket, receiver);
                }
            }
        });
        return socket.getLocalPort();
    }

    private void receive(AdapterContext context, DatagramSocket socket, Receiver receiver) {
        DatagramPacket packet = new DatagramPacket(datagram, datagram.length);
        try {
            socket.receive(packet);
            receiver.accept(packet.getAddress(), Arrays.copyOf(datagram, packet.getLength()));
            receiver.pause();
        } catch (IOException e) {
            if (!socket.isClosed()) {
                context.reportError("Cannot receive a datagram: " + e.getMessage());
            }
        }
    }

    @Override
    public void stop() throws IOException {
        if (listener != null) {
            listener.close();
        }
        StopSignal.join(udpThread);
    }
}
