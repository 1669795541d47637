package dev.weir.bench.load;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import dev.weir.formats.binary.BinaryEncoder;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Events that are encoded ahead of time and played in laps, so that sending them takes little from the server that
 * shares the machine. The format matches properties by name, which lets the stamps be the last bytes of every frame.
 * Immutable.
 */
public final class Tape {
    private static final int MAX_BYTES = 1 << 28;

    private final byte[] header;
    private final byte[] frames;

    /** Where each frame starts, and where the last one ends. */
    private final int[] starts;

    private final Stamp[] stamps;
    private final long skipped;

    private Tape(byte[] header, byte[] frames, int[] starts, Stamp[] stamps, long skipped) {
        this.header = header;
        this.frames = frames;
        this.starts = starts;
        this.stamps = stamps;
        this.skipped = skipped;
    }

    /** @param events at least one. Of more than fit into 256 MB, the first are taken */
    public static Tape of(List<Row> events, List<Stamp> stamps) {
        List<EventType> types = events.stream().map(Row::type).distinct().toList();
        Map<String, RowWriter> writers =
                types.stream().collect(Collectors.toMap(EventType::name, type -> Rows.writer(asSent(type, stamps))));
        BinaryEncoder encoder =
                new BinaryEncoder(writers.values().stream().map(RowWriter::type).toList());
        ByteBuffer frames = ByteBuffer.allocate(1 << 12);
        int[] starts = new int[events.size() + 1];
        int count = 0;
        for (; count < events.size() && frames.position() < MAX_BYTES; count++) {
            Row event = events.get(count);
            RowWriter sent = Objects.requireNonNull(writers.get(event.type().name()));
            int stamped = sent.type().size() - stamps.size();
            for (int column = 0; column < sent.type().size(); column++) {
                sent.set(
                        column,
                        column < stamped
                                ? event.get(sent.type().property(column).name())
                                : Long.valueOf(0));
            }
            while (!encoder.encode(sent, frames)) {
                frames = ByteBuffer.allocate(2 * frames.capacity()).put(frames.flip());
            }
            starts[count + 1] = frames.position();
        }
        return new Tape(
                encoder.header(),
                Arrays.copyOf(frames.array(), frames.position()),
                Arrays.copyOf(starts, count + 1),
                stamps.toArray(Stamp[]::new),
                0);
    }

    private static EventType asSent(EventType type, List<Stamp> stamps) {
        List<Property> properties = new ArrayList<>(type.properties());
        for (Stamp stamp : stamps) {
            properties.removeIf(property -> property.name().equals(stamp.property()));
            properties.add(new Property(stamp.property(), Scalar.LONG));
        }
        return new EventType(type.name(), properties);
    }

    /** The same, wound on by so many events, and with its clocks that far ahead. */
    public Tape after(long events) {
        return new Tape(header, frames, starts, stamps, skipped + events);
    }

    ByteBuffer header() {
        return ByteBuffer.wrap(header).asReadOnlyBuffer();
    }

    int longestFrame() {
        int longest = 0;
        for (int frame = 0; frame + 1 < starts.length; frame++) {
            longest = Math.max(longest, starts[frame + 1] - starts[frame]);
        }
        return longest;
    }

    /** Appends events, for which the buffer has room. The connection has had so many before. */
    void play(long played, int count, long firstDueEpochNs, double gapNs, ByteBuffer out) {
        long number = skipped + played;
        int lap = starts.length - 1;
        for (int done = 0; done < count; ) {
            int first = (int) ((number + done) % lap);
            int end = Math.min(lap, first + count - done);
            int shift = out.position() - starts[first];
            out.put(frames, starts[first], starts[end] - starts[first]);
            for (int i = 0; i < stamps.length; i++) {
                int before = Long.BYTES * (stamps.length - i);
                for (int frame = first; frame < end; frame++) {
                    int index = done + frame - first;
                    long value = stamps[i].valueFor(number + index, firstDueEpochNs + (long) (index * gapNs));
                    out.putLong(shift + starts[frame + 1] - before, value);
                }
            }
            done += end - first;
        }
    }

    void writeTo(DataOutput out) throws IOException {
        for (byte[] bytes : List.of(header, frames)) {
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.writeInt(starts.length);
        for (int start : starts) {
            out.writeInt(start);
        }
        out.writeInt(stamps.length);
        for (Stamp stamp : stamps) {
            out.writeUTF(stamp.property());
            out.writeDouble(stamp.eventsPerMs());
        }
        out.writeLong(skipped);
    }

    static Tape readFrom(DataInput in) throws IOException {
        byte[] header = readBytes(in);
        byte[] frames = readBytes(in);
        int[] starts = new int[readLength(in, frames.length + 1)];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = in.readInt();
        }
        Stamp[] stamps = new Stamp[readLength(in, header.length)];
        for (int i = 0; i < stamps.length; i++) {
            stamps[i] = new Stamp(in.readUTF(), in.readDouble());
        }
        return new Tape(header, frames, starts, stamps, in.readLong());
    }

    private static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[readLength(in, MAX_BYTES + MAX_BYTES / 4)];
        in.readFully(bytes);
        return bytes;
    }

    private static int readLength(DataInput in, int most) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > most) {
            throw new IOException("what it sent is not a tape.");
        }
        return length;
    }
}
