package dev.weir.differential;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * An outside program that plays a scenario file to Esper and prints it with the rows filled in. It leaves out any
 * scenario in which Esper throws, and writes a line about each of those, and each rejection, to standard error.
 */
record Recorder(List<String> command) {
    /** Esper's planner never returns from some joins. A recorder that prints nothing for so long has met one. */
    private static final long STALL_SECONDS = 60;

    /** Writes {@code NAME.scenario.yaml} in the folder, and the recorder's remarks beside it. */
    Path record(List<Trial> trials, Path folder, String name) throws IOException, InterruptedException {
        Path input = folder.resolve(name + ".unrecorded");
        Path recorded = folder.resolve(name + ".scenario.yaml");
        Path remarks = Files.writeString(folder.resolve(name + ".log"), "");
        List<String> parts = new ArrayList<>();
        List<Trial> rest = trials;
        while (!rest.isEmpty()) {
            Files.writeString(input, Trial.toYaml(rest));
            boolean finished = play(input, recorded, remarks);
            parts.add(Files.readString(recorded));
            rest = finished ? List.of() : afterStall(rest, parts.getLast());
        }
        Files.delete(input);
        parts.removeIf(String::isEmpty);
        if (parts.isEmpty()) {
            throw new IOException("The recorder printed nothing. See " + remarks);
        }
        return Files.writeString(recorded, String.join("---\n", parts));
    }

    /** False if the recorder stalled. */
    private boolean play(Path input, Path output, Path remarks) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(command);
        words.add(input.toString());
        Process recorder = new ProcessBuilder(words)
                .redirectOutput(output.toFile())
                .redirectError(Redirect.appendTo(remarks.toFile()))
                .start();
        for (long printed = 0; !recorder.waitFor(STALL_SECONDS, TimeUnit.SECONDS); printed = Files.size(output)) {
            if (Files.size(output) == printed) {
                recorder.destroyForcibly().waitFor();
                return false;
            }
        }
        return true;
    }

    /** The trials after the one that follows the last to be printed. */
    private static List<Trial> afterStall(List<Trial> trials, String printed) {
        int stalled = trials.size();
        while (stalled > 0
                && !printed.contains("scenario: " + trials.get(stalled - 1).name() + "\n")) {
            stalled--;
        }
        if (stalled == trials.size()) {
            return List.of();
        }
        System.err.println("Left out " + trials.get(stalled).name() + ", at which the recorder stalled.");
        return trials.subList(stalled + 1, trials.size());
    }
}
