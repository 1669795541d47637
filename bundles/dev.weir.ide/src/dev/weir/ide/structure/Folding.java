package dev.weir.ide.structure;

import static java.util.Objects.requireNonNull;

import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.ide.check.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The parts of a file that can be folded: statements, and runs of comments between them, of two lines or more. */
public final class Folding {
    private Folding() {}

    public static List<Range> of(Snapshot snapshot, Path file) {
        SourceFile source = snapshot.sources().source(file);
        NavigableMap<Integer, Range> parts = new TreeMap<>();
        snapshot.statements(file).forEach(statement -> parts.put(statement.offset(), statement));
        Range run = null;
        for (Range comment : snapshot.comments(file)) {
            Map.Entry<Integer, Range> before = parts.floorEntry(comment.offset());
            int linesBelow = before == null
                    ? 2
                    : source.lineAt(comment.offset())
                            - source.lineAt(before.getValue().end());
            if (linesBelow > 0) {
                boolean continues = run != null && before != null && run.equals(before.getValue()) && linesBelow == 1;
                run = continues ? Range.between(requireNonNull(run).offset(), comment.end()) : comment;
                parts.put(run.offset(), run);
            }
        }
        return parts.values().stream()
                .filter(part -> source.lineAt(part.end()) > source.lineAt(part.offset()))
                .toList();
    }
}
