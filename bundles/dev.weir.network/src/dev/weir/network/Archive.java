package dev.weir.network;

import dev.weir.journal.Disk;
import java.io.IOException;
import java.nio.file.Path;

/** Where a durable application keeps its journal, and where it finds the versions that the journal names. */
public interface Archive {
    Disk disk();

    /** The application's own folder. Its journal and its snapshots get a folder each in it. */
    Path folder();

    /** A version that has been deployed. It stays usable until the recovery or the deployment that asks has returned. */
    Version open(int number) throws IOException;
}
