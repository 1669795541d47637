package dev.weir.journal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A folder of snapshots, each named after the journal's number that it was taken at. Any thread may call it. */
public final class SnapshotStore {
    private static final String EXTENSION = "snapshot";

    private final Folder folder;
    private final int keep;

    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Opens a store or starts one. It holds the newest {@code keep} snapshots, in a folder of its own. */
    public SnapshotStore(Disk disk, Path path, int keep) throws IOException {
        if (keep < 1) {
            throw new IllegalArgumentException("A store keeps at least one snapshot.");
        }
        this.folder = new Folder(disk, path);
        this.keep = keep;
        disk.createFolder(path);
        folder.sweep();
    }

    /**
     * Stores a snapshot whole or not at all, in place of any with that number, and only then deletes the oldest. Sync
     * the journal up to the number first, or a crash may leave a snapshot that is ahead of it.
     */
    public synchronized void write(long number, long timeMs, Content content) throws IOException {
        folder.publish(folder.file(number, EXTENSION), file -> Snapshot.write(file, number, timeMs, content));
        List<Long> numbers = numbers();
        for (long old : numbers.subList(0, Math.max(0, numbers.size() - keep))) {
            if (old != number) {
                folder.disk().delete(folder.file(old, EXTENSION));
            }
        }
    }

    /** The numbers of the snapshots, sound or not, ascending. */
    public List<Long> numbers() throws IOException {
        return folder.numbers(EXTENSION);
    }

    /** The newest sound snapshot. Each damaged one that is passed over is reported. */
    public Optional<Snapshot> newest(Consumer<DamagedException> onDamage) throws IOException {
        return newestUpTo(Long.MAX_VALUE, onDamage);
    }

    /** The newest sound snapshot whose number is at most this. */
    public synchronized Optional<Snapshot> newestUpTo(long maxNumber, Consumer<DamagedException> onDamage)
            throws IOException {
        for (long number : numbers().reversed()) {
            if (number <= maxNumber) {
                try {
                    return Optional.of(Snapshot.check(folder.disk(), folder.file(number, EXTENSION), number));
                } catch (DamagedException e) {
                    onDamage.accept(e);
                }
            }
        }
        return Optional.empty();
    }
}
