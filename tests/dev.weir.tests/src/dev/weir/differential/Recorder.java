package dev.weir.differential;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An outside program that plays a scenario file to Esper and prints it with the rows filled in. It leaves out any
 * scenario in which Esper throws, and writes a line about each of those, and each rejection, to standard error.
 */
record Recorder(List<String> command) {

    /** Writes {@code NAME.scenario.yaml} in the folder, and the recorder's remarks beside it. */
    Path record(List<Trial> trials, Path folder, String name) throws IOException, InterruptedException {
        Path input = Files.writeString(folder.resolve(name + ".unrecorded"), Trial.toYaml(trials));
        Path recorded = folder.resolve(name + ".scenario.yaml");
        Path remarks = folder.resolve(name + ".log");
        List<String> words = new ArrayList<>(command);
        words.add(input.toString());
        new ProcessBuilder(words)
                .redirectOutput(recorded.toFile())
                .redirectError(remarks.toFile())
                .start()
                .waitFor();
        Files.delete(input);
        if (Files.size(recorded) == 0) {
            throw new IOException("The recorder printed nothing. See " + remarks);
        }
        return recorded;
    }
}
