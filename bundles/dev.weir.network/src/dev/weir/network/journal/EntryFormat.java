package dev.weir.network.journal;

import static dev.weir.network.journal.Fields.readBytes;
import static dev.weir.network.journal.Fields.readMap;
import static dev.weir.network.journal.Fields.readText;
import static dev.weir.network.journal.Fields.writeBytes;
import static dev.weir.network.journal.Fields.writeMap;
import static dev.weir.network.journal.Fields.writeText;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/** An entry's bytes, which {@code docs/durable-format.md} describes. */
final class EntryFormat {
    private static final int FORMAT = 1;

    private EntryFormat() {}

    static ByteBuffer encode(Entry entry) {
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        try {
            head.write(FORMAT);
            write(new DataOutputStream(head), entry);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer rest = entry instanceof Entry.Events events ? events.rows().duplicate() : ByteBuffer.allocate(0);
        return ByteBuffer.allocate(head.size() + rest.remaining())
                .put(head.toByteArray())
                .put(rest)
                .flip();
    }

    private static void write(DataOutput out, Entry entry) throws IOException {
        switch (entry) {
            case Entry.Events events -> {
                out.write('E');
                writeText(out, events.node());
                writeMap(out, events.positions(), DataOutput::writeLong);
                out.writeLong(events.causedBy());
            }
            case Entry.Clock clock -> out.write('T');
            case Entry.Deployed deployed -> {
                out.write('V');
                writeDeployed(out, deployed);
            }
            case Entry.Switched switched -> {
                out.write('S');
                writeText(out, switched.processor());
                writeText(out, switched.statement());
                out.writeBoolean(switched.reasonOff() != null);
                writeText(out, Objects.toString(switched.reasonOff(), ""));
            }
            case Entry.Changed changed -> {
                out.write('Q');
                writeText(out, changed.query());
            }
            case Entry.Answered answered -> {
                out.write('A');
                out.writeLong(answered.cause());
                writeBytes(out, answered.question());
                writeBytes(out, answered.answer());
            }
            case Entry.Delivered delivered -> {
                out.write('D');
                writeMap(out, delivered.sequences(), DataOutput::writeLong);
            }
            case Entry.Renumbered renumbered -> {
                out.write('N');
                writeText(out, renumbered.sink());
                out.writeLong(renumbered.after());
            }
        }
    }

    static Entry decode(ByteBuffer payload) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(
                payload.array(), payload.arrayOffset() + payload.position(), payload.remaining()));
        Fields.checkFormat("A record of the journal", in.readUnsignedByte(), FORMAT);
        int kind = in.readUnsignedByte();
        return switch (kind) {
            case 'E' ->
                new Entry.Events(
                        readText(in),
                        readMap(in, DataInput::readLong),
                        in.readLong(),
                        payload.slice(payload.limit() - in.available(), in.available()));
            case 'T' -> new Entry.Clock();
            case 'V' -> readDeployed(in);
            case 'S' -> new Entry.Switched(readText(in), readText(in), in.readBoolean() ? readText(in) : null);
            case 'Q' -> new Entry.Changed(readText(in));
            case 'A' -> new Entry.Answered(in.readLong(), readBytes(in), readBytes(in));
            case 'D' -> new Entry.Delivered(readMap(in, DataInput::readLong));
            case 'N' -> new Entry.Renumbered(readText(in), in.readLong());
            default ->
                throw new IOException("The journal has a record of the kind '" + (char) kind
                        + "', which this release does not know. Use the release that wrote it, or a later one.");
        };
    }

    static void writeDeployed(DataOutput out, Entry.Deployed deployed) throws IOException {
        writeText(out, deployed.journalId());
        out.writeInt(deployed.version());
        out.writeLong(deployed.startMs());
        out.writeLong(deployed.fillFrom());
        out.writeBoolean(deployed.inherits());
    }

    static Entry.Deployed readDeployed(DataInput in) throws IOException {
        return new Entry.Deployed(readText(in), in.readInt(), in.readLong(), in.readLong(), in.readBoolean());
    }
}
