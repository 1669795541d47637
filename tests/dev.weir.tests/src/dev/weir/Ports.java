package dev.weir;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;

/** Ports for servers that start later, or start again. */
public final class Ports {
    // Below those that the system hands out, so that no other test's connection takes one in the meantime.
    private static final int FIRST = 20_000;
    private static final int END = 30_000;

    private Ports() {}

    public static int free() throws IOException {
        int port = ThreadLocalRandom.current().nextInt(FIRST, END);
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (BindException taken) {
            return free();
        }
    }
}
