package dev.weir.journal;

import java.io.IOException;
import java.nio.file.Path;

/** Something that had reached the disk is no longer as it was written. */
public final class DamagedException extends IOException {
    private static final long serialVersionUID = 1L;

    private final transient Path file;
    private final long offset;

    /** The problem is a clause, such as "the file ends early". */
    public DamagedException(Path file, long offset, String problem) {
        super(file + " is damaged at offset " + offset + ": " + problem + ". Restore it from a backup.");
        this.file = file;
        this.offset = offset;
    }

    public Path file() {
        return file;
    }

    /** Where the damaged record or header starts. */
    public long offset() {
        return offset;
    }
}
