package dev.weir.bench;

import java.io.IOException;

/** One or more related measurements through a server. */
public interface Benchmark {
    /** The word that picks it on the command line. */
    String name();

    /** A sentence that says what the job is. */
    String description();

    /** Deploys, loads, {@link Bench#verify verifies} the output and {@link Bench#report reports}. */
    void run(Bench bench) throws IOException, InterruptedException;
}
