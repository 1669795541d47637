package dev.weir.cli.files;

import dev.weir.embed.ProjectRules;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.Severity;
import dev.weir.ide.Language;
import dev.weir.ide.check.Snapshot;
import dev.weir.project.JavaError;
import dev.weir.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks files, each within its project, and gathers the findings under paths as the user would write them. */
final class Checker {
    private final boolean syntaxOnly;
    private final Map<Project, Snapshot> projects = new HashMap<>();
    private final Set<Path> checked = new HashSet<>();
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    Checker(boolean syntaxOnly) {
        this.syntaxOnly = syntaxOnly;
    }

    /** @param argument the path on the command line that led to this file */
    void check(Path file, Path argument) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!checked.add(absolute)) {
            return;
        }
        Language language = Language.of(file);
        if (syntaxOnly) {
            language.syntaxErrors(ProjectRules.read(file)).forEach(error -> add(error, absolute, argument));
            return;
        }
        boolean network = language == Language.EPN;
        Project project = network
                ? Project.find(file)
                        .orElseGet(() -> Project.at(Project.ofLooseFile(file).root()))
                : ProjectRules.projectOf(ProjectRules.read(file), file).orElseGet(() -> Project.ofLooseFile(file));
        Snapshot snapshot = projects.computeIfAbsent(project, key -> open(key, argument));
        List<Diagnostic> diagnostics = new ArrayList<>(snapshot.diagnostics(absolute));
        if (network) {
            // A network cannot be deployed while one of its modules has an error.
            snapshot.network(absolute).diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .forEach(diagnostics::add);
        }
        diagnostics.forEach(diagnostic -> add(diagnostic, project.root().resolve(diagnostic.file()), argument));
    }

    private Snapshot open(Project project, Path argument) {
        for (JavaError error : project.classes().errors()) {
            Range range = new Range(error.offset(), error.length());
            add(
                    new Diagnostic(
                            "", range, error.line(), error.column(), Severity.ERROR, "JAVA", error.message(), null),
                    error.file(),
                    argument);
        }
        return Snapshot.of(project);
    }

    private void add(Diagnostic diagnostic, Path file, Path argument) {
        Path shown = argument.isAbsolute() ? file : Path.of("").toAbsolutePath().relativize(file);
        found.add(new Diagnostic(
                shown.normalize().toString(),
                diagnostic.range(),
                diagnostic.line(),
                diagnostic.column(),
                diagnostic.severity(),
                diagnostic.code(),
                diagnostic.message(),
                diagnostic.replacement()));
    }

    int fileCount() {
        return checked.size();
    }

    /** By file, then by position. */
    List<Diagnostic> diagnostics() {
        return found.stream()
                .sorted(Comparator.comparing(Diagnostic::file)
                        .thenComparingInt(Diagnostic::line)
                        .thenComparingInt(Diagnostic::column))
                .toList();
    }
}
