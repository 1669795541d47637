package dev.weir.epl.advice;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.format.TextEdit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A remark on a statement that compiles.
 *
 * @param fix null where no change is safe to make without the author
 */
public record Advice(Diagnostic diagnostic, @Nullable Fix fix) {
    public record Fix(String title, List<TextEdit> edits) {}
}
