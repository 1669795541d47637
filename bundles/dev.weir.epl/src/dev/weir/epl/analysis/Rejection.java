package dev.weir.epl.analysis;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Spelling;
import dev.weir.epl.syntax.Nodes;
import java.util.Collection;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Abandons the construct being analyzed. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Range range;
    private final @Nullable EplCode code;
    private final String explanation;
    private final @Nullable String replacement;

    private Rejection(Range range, @Nullable EplCode code, String explanation, @Nullable String replacement) {
        super(explanation, null, false, false);
        this.range = range;
        this.code = code;
        this.explanation = explanation;
        this.replacement = replacement;
    }

    static Rejection of(EObject element, EplCode code, String message) {
        return of(Nodes.range(element), code, message);
    }

    static Rejection of(Range range, EplCode code, String message) {
        return new Rejection(range, code, message, null);
    }

    /** Marks only the element's {@code name}. */
    static Rejection ofName(EObject element, EplCode code, String message) {
        return of(Nodes.range(element, "name"), code, message);
    }

    /** Offers the nearest candidate or, if none is near, the other way out. */
    static Rejection unknown(
            Range range, EplCode code, String message, String name, Collection<String> candidates, String otherwise) {
        String nearest = Spelling.nearest(name, candidates);
        return new Rejection(
                range,
                code,
                message + " " + (nearest == null ? otherwise : "Did you mean '" + nearest + "'?"),
                nearest);
    }

    /** For a fault that follows from one already reported. */
    static Rejection silent() {
        return new Rejection(new Range(0, 0), null, "", null);
    }

    Rejection replacedBy(String text) {
        return new Rejection(range, code, explanation, text);
    }

    /** The same fault, reported where a declaration is used rather than where it stands. */
    Rejection movedTo(Range use, String prefix) {
        return new Rejection(use, code, explanation.startsWith("In ") ? explanation : prefix + explanation, null);
    }

    Optional<Diagnostic> toDiagnostic(SourceFile file) {
        return code == null
                ? Optional.empty()
                : Optional.of(Diagnostic.of(file, range, code, explanation).withReplacement(replacement));
    }
}
