package dev.weir.adapters.kafka;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Messages;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Turns an input's records into events or dead letters. For one thread. */
public final class RecordReader {
    private final RecordTypes types;
    private final List<Messages> decoders;
    private final Intake intake;

    /** @throws IOException if the settings do not fit the emitted types */
    public RecordReader(AdapterContext context, Intake intake) throws IOException {
        this(RecordTypes.of(context), context.settings().text("format"), intake);
    }

    RecordReader(RecordTypes types, String format, Intake intake) {
        this.types = types;
        this.decoders = types.types().stream()
                .map(type -> new Messages(type, format, types.options(), intake))
                .toList();
        this.intake = intake;
    }

    /** @param record one that has a value */
    public void send(ConsumerRecord<byte[], byte[]> record) {
        int type = types.indexOf(record);
        Messages.Envelope envelope = types.envelope(record);
        if (type >= 0) {
            decoders.get(type).send(record.value(), envelope);
        } else {
            intake.reject(
                    envelope.source(),
                    record.value(),
                    "the record needs a header '%s' that is one of %s. Or list a topic for each type."
                            .formatted(Headers.TYPE, types.types()));
        }
    }
}
