package dev.weir.differential;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Cuts a scenario down while it still shows the same kind of difference. Starting the recorder is slow, so each round
 * records every candidate at once and goes on from the smallest that still differs.
 */
final class Shrinker {
    private static final String CLAUSE_END = "(?= (where|group by|having|output|order by|limit) |;)";

    /** Pieces of EPL to try leaving out. Esper rejects a cut that breaks the statement, which rules it out. */
    private static final List<Pattern> OPTIONAL_PARTS = List.of(
            Pattern.compile(" (where|having|output|order by|limit) .*?" + CLAUSE_END),
            Pattern.compile("(?<= as c\\d), .*? as c\\d+"),
            Pattern.compile("(?<=select |stream |measures )\\S+ as c\\d, "),
            Pattern.compile("(?<=\\b[ABCW])\\((?!id int)[^()]*\\)"),
            Pattern.compile("i?rstream "));

    private final Recorder recorder;
    private final Path scratch;

    Shrinker(Recorder recorder, Path scratch) {
        this.recorder = recorder;
        this.scratch = scratch;
    }

    Trial shrink(Difference difference) throws IOException, InterruptedException {
        Trial smallest = difference.cutShort();
        while (true) {
            Path recorded = recorder.record(candidates(smallest), scratch, "candidates");
            Optional<Trial> smaller = Difference.findIn(recorded).stream()
                    .filter(found -> found.kind() == difference.kind())
                    .map(Difference::cutShort)
                    .min(Comparator.comparingInt(Shrinker::size));
            if (smaller.isEmpty() || size(smaller.get()) >= size(smallest)) {
                return smallest.named(difference.trial().name());
            }
            smallest = smaller.get();
        }
    }

    /** The scenario itself, and each way to leave out a run of steps, a statement or a part of one. */
    static List<Trial> candidates(Trial trial) {
        List<Trial> found = new ArrayList<>(List.of(trial));
        for (int run = Math.max(1, trial.steps().size() / 2); run > 0; run /= 2) {
            for (int start = 0; start + run < trial.steps().size(); start += run) {
                found.add(trial.withSteps(without(trial.steps(), start, run)));
            }
        }
        String epl = String.join("\n", trial.statements());
        for (int i = 0; i < trial.statements().size(); i++) {
            found.add(trial.withStatements(without(trial.statements(), i, 1)));
        }
        OPTIONAL_PARTS.stream()
                .flatMap(part -> part.matcher(epl).results())
                .map(part -> epl.substring(0, part.start()) + epl.substring(part.end()))
                .forEach(shorter ->
                        found.add(trial.withStatements(shorter.lines().toList())));
        return IntStream.range(0, found.size())
                .mapToObj(i -> found.get(i).named("candidate " + i))
                .toList();
    }

    private static int size(Trial trial) {
        return trial.eplLength() + 20 * trial.steps().size();
    }

    private static List<String> without(List<String> items, int start, int count) {
        List<String> rest = new ArrayList<>(items);
        rest.subList(start, start + count).clear();
        return rest;
    }
}
