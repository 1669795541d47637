package dev.weir.network;

import dev.weir.journal.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps a durable application's versions in memory, and its journal on any disk. It compiles no queries. */
public record TestArchive(Disk disk, Path folder, List<Release> releases) implements Archive {
    public TestArchive(Disk disk, Path folder) {
        this(disk, folder, new CopyOnWriteArrayList<>());
    }

    /** The same versions, with the journal as it is on another disk. */
    public TestArchive on(Disk other) {
        return new TestArchive(other, folder, releases);
    }

    Version add(Release release) {
        releases.add(release);
        return open(releases.size());
    }

    @Override
    public Version open(int number) {
        return new Version(number, releases.get(number - 1), query -> {
            throw new UnsupportedOperationException("Queries need a server.");
        });
    }
}
