package dev.weir.network.journal;

import dev.weir.journal.Snapshot;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a durable application's snapshot holds, as {@code docs/durable-format.md} describes it.
 *
 * @param version the version of the application that ran
 * @param ledger as {@link Ledger#save} gives it
 */
public record SavedState(int version, byte[] ledger, Map<String, Processor> processors) {
    private static final int FORMAT = 1;

    /** @param reasonsOff for each statement that is off, why; empty if a user switched it off */
    public record Processor(Map<String, String> reasonsOff, List<Partition> partitions) {}

    /** @param order the events that wait to be put in order; empty on the wall clock */
    public record Partition(byte[] engine, byte[] order) {}

    public void writeTo(OutputStream stream) throws IOException {
        DataOutput out = new DataOutputStream(stream);
        out.writeInt(FORMAT);
        out.writeInt(version);
        Fields.writeBytes(out, ledger);
        Fields.writeMap(out, processors, SavedState::writeProcessor);
    }

    private static void writeProcessor(DataOutput out, Processor processor) throws IOException {
        Fields.writeMap(out, processor.reasonsOff(), Fields::writeText);
        out.writeInt(processor.partitions().size());
        for (Partition partition : processor.partitions()) {
            Fields.writeBytes(out, partition.engine());
            Fields.writeBytes(out, partition.order());
        }
    }

    public static SavedState read(Snapshot snapshot) throws IOException {
        try (DataInputStream in = new DataInputStream(snapshot.open())) {
            Fields.checkFormat(snapshot.file().toString(), in.readInt(), FORMAT);
            return new SavedState(in.readInt(), Fields.readBytes(in), Fields.readMap(in, SavedState::readProcessor));
        }
    }

    private static Processor readProcessor(DataInput in) throws IOException {
        Map<String, String> reasonsOff = Fields.readMap(in, Fields::readText);
        List<Partition> partitions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            partitions.add(new Partition(Fields.readBytes(in), Fields.readBytes(in)));
        }
        return new Processor(reasonsOff, partitions);
    }

    public long sizeBytes() {
        return ledger.length
                + processors.values().stream()
                        .flatMap(processor -> processor.partitions().stream())
                        .mapToLong(partition -> (long) partition.engine().length + partition.order().length)
                        .sum();
    }
}
