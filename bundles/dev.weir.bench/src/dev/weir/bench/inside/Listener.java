package dev.weir.bench.inside;

import dev.weir.api.Row;
import dev.weir.api.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The POJO at the end of a benchmark. It is copied into projects, so it may use only Weir's API and the checksum. */
public final class Listener {
    private final long delayNs;
    private final String checksumFile;
    private final Checksum checksum = new Checksum();
    private boolean keyKnown;
    private boolean keyIsText;

    /** @param checksumFile where to leave the sum of each result's first two columns; empty to look at none */
    public Listener(long delayNs, String checksumFile) {
        this.delayNs = delayNs;
        this.checksumFile = checksumFile;
    }

    public void onEvent(Row result) {
        if (!checksumFile.isEmpty()) {
            if (!keyKnown) {
                keyKnown = true;
                keyIsText = result.type().property(0).type() == Scalar.STRING;
            }
            checksum.add(keyIsText ? Objects.hashCode(result.getString(0)) : result.getLong(0), result.getDouble(1));
        }
        if (delayNs > 0) {
            work();
        }
    }

    /** A sleep would take some fifty microseconds too long. */
    private void work() {
        long startNs = System.nanoTime();
        while (System.nanoTime() - startNs < delayNs) {
            Thread.onSpinWait();
        }
    }

    public void stop() throws IOException {
        if (!checksumFile.isEmpty()) {
            Files.writeString(Path.of(checksumFile), checksum.toString());
        }
    }
}
