package dev.weir.bench.suite;

import dev.weir.bench.Bench;
import dev.weir.bench.Deployed;
import dev.weir.bench.Parts;
import dev.weir.bench.inside.Checksum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A project of {@code rules.epl} and a network, in which the listener {@code results} sums up what it gets. */
record CheckedProject(Bench bench, Path folder) {
    static CheckedProject of(Bench bench, Path folder, String rules) throws IOException {
        Parts.addTo(folder);
        Files.writeString(folder.resolve("rules.epl"), rules);
        return new CheckedProject(bench, folder);
    }

    /** @param network without the listener's declaration */
    Deployed deploy(String network) throws IOException {
        String listener =
                Parts.listener("results", bench.wiring(), checksumFile().toString());
        Files.writeString(folder.resolve("bench.epn"), network + listener);
        return bench.deploy(folder);
    }

    /** Once the application has been undeployed. */
    void verify(String what, Checksum expected) throws IOException {
        bench.verify(what, expected.toString(), Files.readString(checksumFile()));
    }

    private Path checksumFile() {
        return folder.resolveSibling("checksum");
    }
}
