package dev.weir.epl;

import dev.weir.api.EventType;
import dev.weir.epl.analysis.ModuleAnalyzer;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.types.JavaTypes;
import java.util.List;

/** The compiler's front door. It is thread-safe, and reports every fault in the text as a {@link Diagnostic}. */
public final class Epl {
    private Epl() {}

    /** The syntax errors, at most one a statement. */
    public static List<Diagnostic> checkSyntax(SourceFile file) {
        return ModuleSyntax.parse(file).errors();
    }

    public static Analysis analyze(SourceFile file) {
        return analyze(List.of(file), AnalysisOptions.DEFAULT);
    }

    /** Analyzes files into one plan, in the order given except that a module comes after those that it {@code uses}. */
    public static Analysis analyze(List<SourceFile> files, AnalysisOptions options) {
        return analyzeParsed(files.stream().map(ModuleSyntax::parse).toList(), options);
    }

    /** The same, for a caller that keeps the trees of unchanged files. */
    public static Analysis analyzeParsed(List<ModuleSyntax> modules, AnalysisOptions options) {
        return new ModuleAnalyzer(modules, options).analyze();
    }

    /** The event type of a record or bean: its components, or else its getters and public fields by name. */
    public static EventType eventTypeOf(String name, Class<?> eventClass) {
        return JavaTypes.eventType(name, eventClass);
    }

    /** Whether values of this class have the date-time methods. */
    public static boolean isDate(Class<?> type) {
        return JavaTypes.isDate(type);
    }
}
