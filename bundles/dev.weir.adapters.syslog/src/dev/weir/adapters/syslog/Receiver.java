package dev.weir.adapters.syslog;

import dev.weir.adapters.support.Intake;
import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.MessageDecoder;
import java.net.InetAddress;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns one thread's messages into events or dead letters. */
final class Receiver implements AutoCloseable {
    private final Intake intake;
    private final EventType type;
    private final ZoneId zone;
    private final MessageDecoder decoder;

    Receiver(Intake intake, EventType type, ReadOptions options) {
        this.intake = intake;
        this.type = type;
        this.zone = options.zone();
        this.decoder = MessageDecoder.json(type, options);
    }

    void accept(InetAddress sender, byte[] message) {
        if (!intake.isInBatch()) {
            intake.begin(System.nanoTime());
        }
        try {
            Map<String, @Nullable Object> fields = SyslogMessage.parse(message, ZonedDateTime.now(zone));
            fields.put("source", sender.getHostAddress());
            decoder.fill(fields, intake.row(type));
            intake.send();
        } catch (FormatException e) {
            reject(sender, message, String.valueOf(e.getMessage()));
        }
    }

    void reject(InetAddress sender, byte[] message, String reason) {
        intake.reject(sender.getHostAddress(), message, reason);
    }

    /** Call it before waiting for input. */
    void pause() {
        intake.end();
    }

    @Override
    public void close() {
        intake.close();
    }
}
