package dev.weir.adapters.live;

import dev.weir.adapters.support.Dialer;
import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.FormatException;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mirrors a publisher's records, and emits the whole record for each update. It reconnects by itself. */
public final class LiveInput implements Adapter {
    private final StopSignal stop = new StopSignal();
    private @Nullable Dialer dialer;
    private @Nullable Thread thread;

    public LiveInput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        EventType type = Intake.onlyEventType(context);
        // Refuses a 'removed' setting that does not suit the type. The publisher names the key.
        new Layout(type, List.of(), context.settings());
        Dialer publisher = new Dialer(context);
        dialer = publisher;
        context.describe("not yet connected to " + publisher.address());
        thread = context.startThread("mirror", () -> {
            try (Intake intake = Intake.withOwnBatches(context)) {
                mirror(context, publisher, type, intake);
            }
        });
    }

    private void mirror(AdapterContext context, Dialer publisher, EventType type, Intake intake) {
        Settings settings = context.settings();
        Protocol.Request request = new Protocol.Request(
                settings.text("updates").equals("every"),
                Token.of(settings).secret().orElse(""));
        Outage outage = new Outage(context, stop, "mirroring " + publisher.address());
        Map<Object, Row> records = new LinkedHashMap<>();
        intake.awaitAdmission();
        while (!stop.isRaised()) {
            try (Socket socket = publisher.connect()) {
                socket.setSoTimeout(Protocol.SILENCE_MS);
                if (!request.every()) {
                    socket.setReceiveBufferSize(Protocol.SOCKET_BUFFER_BYTES);
                }
                request.write(new DataOutputStream(new BufferedOutputStream(socket.getOutputStream())));
                InputStream in = socket.getInputStream();
                Layout layout = new Layout(type, Protocol.readAnswer(new DataInputStream(in)), settings);
                new Mirror(publisher.address(), layout, records, intake, outage::end).read(in);
            } catch (IOException | FormatException e) {
                outage.pause(Outage.cannotReach(publisher.address(), e));
            }
        }
    }

    @Override
    public void stop() throws IOException {
        stop.raise();
        if (dialer != null) {
            dialer.close();
        }
        StopSignal.join(thread);
    }
}
