package dev.weir.flink.task;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.cluster.Bytes;
import dev.weir.cluster.JobException;
import dev.weir.cluster.RowCodec;
import dev.weir.engine.Rows;
import dev.weir.engine.Values;
import dev.weir.flink.shuffle.Backlog;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Inlet;
import dev.weir.flink.shuffle.Span;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes and reads a key group's part of a checkpoint. It stands alone, so that any task can take it over.
 * docs/flink.md has the format.
 */
final class SavedGroups {
    static final int FORMAT = 1;

    private static final int MAGIC = 0x57464B47;

    private final List<Inlet> inlets;
    private final Task task;
    private final Values values;

    SavedGroups(List<Inlet> inlets, Task task) {
        this.inlets = inlets;
        this.task = task;
        values = new Values(task.classes());
    }

    void write(KeyGroup group, Span span, DataOutput out) throws IOException {
        out.writeInt(MAGIC);
        out.writeInt(FORMAT);
        out.writeLong(span.firstMs());
        out.writeLong(span.lastMs());
        out.writeLong(group.clockMs());
        byte[] worker = group.saveWorker();
        out.writeBoolean(worker != null);
        if (worker != null) {
            writeBytes(worker, out);
        }
        byte[] waiting = group.backlog().entries();
        List<Inlet> named = waiting.length == 0 ? List.of() : inlets;
        out.writeInt(named.size());
        for (Inlet inlet : named) {
            out.writeUTF(inlet.name());
            writeBytes(Values.describe(inlet.type()), out);
        }
        writeBytes(waiting, out);
    }

    void read(KeyGroup group, Span span, DataInput in) throws IOException {
        if (in.readInt() != MAGIC) {
            throw new JobException(task.name() + ": the savepoint's state is damaged, or not Weir's.");
        }
        int format = in.readInt();
        if (format != FORMAT) {
            throw new JobException(
                    task.name() + ": the savepoint has format " + format + ", and this Weir reads format " + FORMAT
                            + ". Package the job with the later release that wrote it.");
        }
        span.include(in.readLong(), in.readLong());
        group.restore(in.readLong(), in.readBoolean() ? readBytes(in) : null);
        List<Inlet> saved = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            saved.add(new Inlet(in.readUTF(), values.typeOf(readBytes(in))));
        }
        byte[] waiting = readBytes(in);
        if (saved.equals(inlets)) {
            group.backlog().addEntries(waiting, 0);
        } else {
            translate(saved, waiting, group.backlog());
        }
    }

    /** The project has been edited. Waiting events find their inlets and columns by name. */
    private void translate(List<Inlet> saved, byte[] waiting, Backlog into) {
        Backlog old =
                new Backlog(saved.stream().map(inlet -> codec(inlet.type())).toArray(RowCodec[]::new), new Bytes());
        old.addEntries(waiting, 0);
        int[] successors = saved.stream().mapToInt(this::successor).toArray();
        RowWriter[] rows = new RowWriter[inlets.size()];
        Event event = new Event();
        int orphans = 0;
        while (old.peek() != null) {
            old.take(event);
            int inlet = successors[event.port()];
            if (inlet < 0) {
                orphans++;
                continue;
            }
            if (rows[inlet] == null) {
                rows[inlet] = Rows.writer(inlets.get(inlet).type(), task.classes());
            }
            rows[inlet].fill(event.row());
            into.add(event.stamp(), inlet, event.isRemoval(), rows[inlet]);
        }
        if (orphans > 0) {
            task.warn(orphans + " waiting events are left out, because nothing here reads their kind any more.");
        }
    }

    private int successor(Inlet saved) {
        return inlets.contains(saved)
                ? inlets.indexOf(saved)
                : IntStream.range(0, inlets.size())
                        .filter(inlet -> inlets.get(inlet).name().equals(saved.name()))
                        .findFirst()
                        .orElse(-1);
    }

    private RowCodec codec(EventType type) {
        return new RowCodec(type, task.classes());
    }

    private static void writeBytes(byte[] bytes, DataOutput out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
