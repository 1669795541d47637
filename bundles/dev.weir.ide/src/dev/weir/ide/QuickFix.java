package dev.weir.ide;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.format.TextEdit;
import java.util.List;

/** A way to settle a diagnostic, by edits to the file that it is in. The edits do not overlap. */
public record QuickFix(String title, Diagnostic diagnostic, List<TextEdit> edits) {}
