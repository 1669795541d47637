package dev.weir.epn;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Spelling;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.Quoting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Collects the diagnostics of one network file. */
final class Problems {
    private final SourceFile file;
    private final List<Diagnostic> found = new ArrayList<>();

    Problems(SourceFile file) {
        this.file = file;
    }

    void report(NetworkCode code, Range range, String message) {
        report(code, range, message, Optional.empty());
    }

    void report(NetworkCode code, Range range, String message, Optional<String> replacement) {
        found.add(code.at(file, range, message).withReplacement(replacement.orElse(null)));
    }

    /**
     * Reports a name that is not among those known, and offers the nearest, or else lists them.
     *
     * @param otherwise the way out if none is known
     */
    void unknown(NetworkCode code, Name name, String message, Collection<String> known, String otherwise) {
        Optional<String> nearest = nearest(name.text(), known);
        String wayOut = nearest.map("Did you mean '%s'?"::formatted)
                .orElseGet(() -> known.isEmpty() ? otherwise : "Choose from " + Spelling.list(known, "and") + ".");
        report(code, name.range(), message + " " + wayOut, nearest.map(Quoting::name));
    }

    static Optional<String> nearest(String word, Collection<String> known) {
        return Optional.ofNullable(Spelling.nearest(word, known));
    }

    List<Diagnostic> all() {
        return List.copyOf(found);
    }
}
