package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/**
 * A disk in memory that promises no more than POSIX does. At a loss of power each unsynced sector is kept or lost by
 * itself, a file's unsynced size may be any that it has passed, and so may each unsynced change to a folder.
 */
public final class SimulatedDisk implements Disk {
    private static final int SECTOR_BYTES = 512;

    private final Map<Path, Content> files = new TreeMap<>();
    private final Map<Path, Content> syncedNames = new TreeMap<>();
    private final List<NameChange> unsyncedNames = new ArrayList<>();
    private final Set<Path> locked = new HashSet<>();
    private long capacityBytes = Long.MAX_VALUE;
    private long operationsLeft = Long.MAX_VALUE;
    private long syncs;
    private boolean failNextSync;

    private static final class Content {
        byte[] bytes = new byte[0];
        int size;
        byte[] synced = new byte[0];

        void resize(int newSize) {
            if (newSize > bytes.length) {
                bytes = Arrays.copyOf(bytes, Math.max(newSize, 2 * bytes.length));
            }
            Arrays.fill(bytes, Math.min(size, newSize), Math.max(size, newSize), (byte) 0);
            size = newSize;
        }

        static Content of(byte[] bytes) {
            Content content = new Content();
            content.bytes = bytes.clone();
            content.size = bytes.length;
            content.synced = bytes;
            return content;
        }

        Content afterPowerLoss(RandomGenerator random) {
            int low = Math.min(size, synced.length);
            int high = Math.max(size, synced.length);
            byte[] left = Arrays.copyOf(synced, random.nextBoolean() ? size : random.nextInt(low, high + 1));
            double keptShare = random.nextDouble(1.3);
            int written = Math.min(size, left.length);
            for (int at = 0; at < written; at += SECTOR_BYTES) {
                if (random.nextDouble() < keptShare) {
                    System.arraycopy(bytes, at, left, at, Math.min(SECTOR_BYTES, written - at));
                }
            }
            return of(left);
        }
    }

    /** Either name may be null: a file is made, renamed or deleted. */
    private record NameChange(Path removed, Path added, Content content) {
        void applyTo(Map<Path, Content> names) {
            if (removed != null) {
                names.remove(removed);
            }
            if (added != null) {
                names.put(added, content);
            }
        }

        Path folder() {
            return (added == null ? removed : added).getParent();
        }
    }

    /** Returns the disk as it is found after a loss of power. This one fails from now on. */
    public synchronized SimulatedDisk powerLoss(RandomGenerator random) {
        operationsLeft = 0;
        Map<Path, Content> names = new TreeMap<>(syncedNames);
        unsyncedNames.stream().filter(change -> random.nextBoolean()).forEach(change -> change.applyTo(names));
        SimulatedDisk after = new SimulatedDisk();
        names.forEach((name, content) -> after.files.put(name, content.afterPowerLoss(random)));
        after.syncedNames.putAll(after.files);
        return after;
    }

    /** Returns the disk as the next process finds it after {@code kill -9}. This one fails from now on. */
    public synchronized SimulatedDisk kill() {
        operationsLeft = 0;
        SimulatedDisk after = new SimulatedDisk();
        after.files.putAll(files);
        after.syncedNames.putAll(syncedNames);
        after.unsyncedNames.addAll(unsyncedNames);
        return after;
    }

    /** All files as they are at this moment, as a backup by the file system would have them. */
    public synchronized SimulatedDisk copy() {
        SimulatedDisk copy = new SimulatedDisk();
        files.keySet().forEach(name -> copy.files.put(name, Content.of(bytes(name))));
        copy.syncedNames.putAll(copy.files);
        return copy;
    }

    /** Lets that many more changes and syncs succeed, and fails all after them. */
    public synchronized void failAfter(long operations) {
        operationsLeft = operations;
    }

    /** Makes the next sync of a file fail and forget the file's unsynced writes, as Linux may. */
    public synchronized void failNextSync() {
        failNextSync = true;
    }

    /** From now on a write fails at the point where all files together would pass this size. */
    public synchronized void capacity(long bytes) {
        capacityBytes = bytes;
    }

    public synchronized long usedBytes() {
        return files.values().stream().mapToLong(content -> content.size).sum();
    }

    /** How many times a file has been synced. */
    public synchronized long syncs() {
        return syncs;
    }

    public synchronized List<Path> files() {
        return List.copyOf(files.keySet());
    }

    public synchronized byte[] bytes(Path file) {
        return Arrays.copyOf(files.get(file).bytes, files.get(file).size);
    }

    public synchronized void cut(Path file, long size) {
        Content content = files.get(file);
        content.resize((int) size);
        content.synced = bytes(file);
    }

    /** Changes one bit of that byte. */
    public synchronized void flip(Path file, long offset) {
        Content content = files.get(file);
        content.bytes[(int) offset] ^= (byte) (1 << offset % 7);
        content.synced = bytes(file);
    }

    private void operate() throws IOException {
        if (operationsLeft <= 0) {
            throw new IOException("Input/output error");
        }
        operationsLeft--;
    }

    private void change(NameChange change) throws IOException {
        operate();
        change.applyTo(files);
        unsyncedNames.add(change);
    }

    private Content find(Path file) throws NoSuchFileException {
        Content content = files.get(file);
        if (content == null) {
            throw new NoSuchFileException(file.toString());
        }
        return content;
    }

    @Override
    public synchronized DiskFile read(Path file) throws IOException {
        return new OpenFile(find(file));
    }

    @Override
    public synchronized DiskFile edit(Path file) throws IOException {
        if (!files.containsKey(file)) {
            change(new NameChange(null, file, new Content()));
        }
        return read(file);
    }

    @Override
    public synchronized List<Path> list(Path folder) {
        return files.keySet().stream()
                .filter(file -> folder.equals(file.getParent()))
                .toList();
    }

    @Override
    public synchronized void rename(Path from, Path to) throws IOException {
        change(new NameChange(from, to, find(from)));
    }

    @Override
    public synchronized void delete(Path file) throws IOException {
        if (files.containsKey(file)) {
            change(new NameChange(file, null, null));
        }
    }

    @Override
    public void createFolder(Path folder) {}

    @Override
    public synchronized void syncFolder(Path folder) throws IOException {
        operate();
        unsyncedNames.stream()
                .filter(change -> change.folder().equals(folder))
                .forEach(change -> change.applyTo(syncedNames));
        unsyncedNames.removeIf(change -> change.folder().equals(folder));
    }

    @Override
    public synchronized Closeable lock(Path folder) throws IOException {
        if (!locked.add(folder)) {
            throw new IOException(folder + " is already open in this process.");
        }
        return () -> {
            synchronized (this) {
                locked.remove(folder);
            }
        };
    }

    private final class OpenFile implements DiskFile {
        private final Content content;

        OpenFile(Content content) {
            this.content = content;
        }

        @Override
        public void read(ByteBuffer into, long offset) {
            synchronized (SimulatedDisk.this) {
                if (offset < content.size) {
                    into.put(content.bytes, (int) offset, (int) Math.min(into.remaining(), content.size - offset));
                }
            }
        }

        @Override
        public void write(ByteBuffer from, long offset) throws IOException {
            synchronized (SimulatedDisk.this) {
                operate();
                long free = capacityBytes == Long.MAX_VALUE ? Integer.MAX_VALUE : capacityBytes - usedBytes();
                int fitting = (int) Math.min(from.remaining(), content.size + Math.max(0, free) - offset);
                if (fitting > 0) {
                    content.resize(Math.max(content.size, (int) offset + fitting));
                    from.get(content.bytes, (int) offset, fitting);
                }
                if (from.hasRemaining()) {
                    throw new IOException("No space left on device");
                }
            }
        }

        @Override
        public long size() {
            synchronized (SimulatedDisk.this) {
                return content.size;
            }
        }

        @Override
        public void truncate(long size) throws IOException {
            synchronized (SimulatedDisk.this) {
                operate();
                content.resize((int) Math.min(size, content.size));
            }
        }

        @Override
        public void sync() throws IOException {
            synchronized (SimulatedDisk.this) {
                operate();
                if (failNextSync) {
                    failNextSync = false;
                    content.bytes = Arrays.copyOf(content.synced, content.bytes.length);
                    throw new IOException("Input/output error");
                }
                content.synced = Arrays.copyOf(content.bytes, content.size);
                syncs++;
            }
        }

        @Override
        public void close() {}
    }
}
