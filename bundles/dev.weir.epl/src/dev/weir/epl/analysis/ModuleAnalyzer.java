package dev.weir.epl.analysis;

import dev.weir.epl.Analysis;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.syntax.ModuleSyntax;
import java.util.List;

/** Analyzes the statements of some files in order. */
public final class ModuleAnalyzer {
    public ModuleAnalyzer(List<ModuleSyntax> modules, AnalysisOptions options) {}

    public Analysis analyze() {
        throw new UnsupportedOperationException("Only the syntax can be checked yet");
    }
}
