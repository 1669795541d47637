package dev.weir.adapters.syslog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.adapters.support.Certificates;
import dev.weir.network.NetworkTestBase;
import dev.weir.network.TestNetwork;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.Test;

class SyslogAdapterTest extends NetworkTestBase {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private int listen(String settings) {
        network.deploy(
                "adapter feed: syslog(port = 0%s) emits Log, DeadLetter\npojo sink: Sink\nfeed -> sink"
                        .formatted(settings),
                """
                create schema Log(severity int, app string, message string, source string, attempts int);
                create schema DeadLetter(reason string, text string);""");
        return TestNetwork.portOf(network.node("feed"));
    }

    private List<String> awaitEvents(int count) {
        Await.equal(network.kept::size, count);
        return network.kept.stream().map(Object::toString).toList();
    }

    @Test
    void aDatagramFillsPropertiesFromItsFieldsAndStructuredData() throws IOException {
        byte[] message = "<34>1 - gate sshd - - [login attempts=\"3\"] denied".getBytes(UTF_8);
        int port = listen("");

        try (DatagramSocket socket = new DatagramSocket(0, LOOPBACK)) {
            socket.send(new DatagramPacket(message, message.length, LOOPBACK, port));
        }

        assertThat(awaitEvents(1))
                .containsExactly("Log{severity=2, app=sshd, message=denied, source=127.0.0.1, attempts=3}");
    }

    @Test
    void aSenderThatDiesMidMessageComesBackAndBadMessagesAreDeadLetters() throws IOException {
        listen(", protocol = tcp");

        try (Socket socket = network.connect()) {
            socket.getOutputStream()
                    .write(("<13>one\nnoise\n<13>" + "x".repeat(17 << 20) + "\n20 <13>cut").getBytes(UTF_8));
        }
        awaitEvents(4);
        try (Socket socket = network.connect()) {
            socket.getOutputStream().write("7 <13>two".getBytes(UTF_8));

            assertThat(awaitEvents(5))
                    .satisfiesExactly(
                            event -> assertThat(event).contains("message=one"),
                            event -> assertThat(event).contains("not a syslog message", "text=noise"),
                            event -> assertThat(event).contains("16 MiB"),
                            event -> assertThat(event).contains("ends inside a message", "text=<13>cut"),
                            event -> assertThat(event).contains("message=two"));
            network.close();
            assertThat(socket.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void overTlsOnlyATrustedSenderIsHeard() throws Exception {
        Certificates certificates = new Certificates(folder);
        int port = listen(", protocol = tcp, " + certificates.keySettings() + ", " + certificates.trustSetting());

        assertThatThrownBy(() -> {
                    try (Socket stranger =
                            certificates.context(false).getSocketFactory().createSocket(LOOPBACK, port)) {
                        stranger.getOutputStream().write("<13>stranger\n".getBytes(UTF_8));
                        throw new IOException(
                                "closed with " + stranger.getInputStream().read());
                    }
                })
                .isInstanceOf(IOException.class);
        try (Socket friend = certificates.context(true).getSocketFactory().createSocket(LOOPBACK, port)) {
            friend.getOutputStream().write("<13>friend\n".getBytes(UTF_8));

            assertThat(awaitEvents(1).getFirst()).contains("message=friend");
        }
    }

    @Test
    void aPortInUseFailsTheDeployment() throws IOException {
        try (DatagramSocket taken = new DatagramSocket(0, LOOPBACK)) {
            String adapter = "adapter feed: syslog(port = %d) emits Tick".formatted(taken.getLocalPort());

            assertThatThrownBy(() -> network.deploy(adapter, "")).hasMessageContaining("Choose another port");
        }
    }
}
