package dev.weir.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * The file that says which numbers a journal has promised to hold. It is synced after the records and before they are
 * acknowledged, which is what tells damage from a torn tail: a fault below the mark is damage, and one above it was never
 * acknowledged, whatever lies behind it. The records alone cannot say, since a disk may keep a later write and lose an
 * earlier one, and a file cut between two records looks whole.
 *
 * <p>Two copies, in different pages, are overwritten in turn. So a torn write leaves the other, and a full disk is no
 * obstacle.
 */
final class CommitMark implements Closeable {
    private static final String KIND = "WEIRMARK";
    private static final int PAGE_BYTES = 4096;

    private final DiskFile file;
    private long first;
    private long end;
    private int olderOffset;

    private CommitMark(DiskFile file) {
        this.file = file;
    }

    static CommitMark open(Folder folder, boolean hasSegments) throws IOException {
        Path path = folder.path().resolve("commit");
        try {
            folder.disk().read(path).close();
        } catch (NoSuchFileException e) {
            if (hasSegments) {
                throw new DamagedException(path, 0, "the file is missing");
            }
            folder.publish(path, file -> {
                file.write(Stamp.encode(KIND, 0, 0), 0);
                file.write(Stamp.encode(KIND, 0, 0), PAGE_BYTES);
            });
        }
        CommitMark mark = new CommitMark(folder.disk().edit(path));
        try {
            mark.load(path);
            return mark;
        } catch (IOException e) {
            mark.close();
            throw e;
        }
    }

    private void load(Path path) throws IOException {
        int damaged = 0;
        for (int offset = 0; offset <= PAGE_BYTES; offset += PAGE_BYTES) {
            try {
                Stamp copy = Stamp.read(KIND, file, path, offset);
                if (copy.first() >= first && copy.second() >= end) {
                    first = copy.first();
                    end = copy.second();
                    olderOffset = PAGE_BYTES - offset;
                }
            } catch (DamagedException e) {
                if (++damaged == 2) {
                    throw new DamagedException(path, 0, "neither copy matches its checksum");
                }
            }
        }
    }

    /** The oldest number that retention has left. */
    long first() {
        return first;
    }

    /** The numbers below this are on disk. */
    long end() {
        return end;
    }

    void advanceEnd(long newEnd) throws IOException {
        write(first, newEnd);
    }

    /** Writes both copies, so that neither still promises what is about to be deleted. */
    void advanceFirst(long newFirst) throws IOException {
        write(newFirst, end);
        write(newFirst, end);
    }

    private void write(long newFirst, long newEnd) throws IOException {
        file.write(Stamp.encode(KIND, newFirst, newEnd), olderOffset);
        file.sync();
        first = newFirst;
        end = newEnd;
        olderOffset = PAGE_BYTES - olderOffset;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
