package dev.weir.embed;

import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.SourceFile;
import dev.weir.epl.syntax.Tokens;
import dev.weir.formats.read.Texts;
import dev.weir.project.Project;
import dev.weir.project.ProjectClasses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads rule files, and finds what they can use of the project around them. */
public final class ProjectRules {
    private ProjectRules() {}

    /** Diagnostics name the file by this path. */
    public static SourceFile read(Path file) {
        try {
            return new SourceFile(file.toString(), Texts.read(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The project that a file lies in. Outside one, a module that {@code uses} others finds them in its folder. */
    public static Optional<Project> projectOf(SourceFile source, Path file) {
        return Project.find(file)
                .or(() -> Optional.of(Project.at(Project.ofLooseFile(file).root()))
                        .filter(folder -> usesOthers(source)));
    }

    private static boolean usesOthers(SourceFile source) {
        return Tokens.of(source.text()).stream().anyMatch(token -> token.is("uses"));
    }

    /** Java that has errors offers no classes, so rules that do not need it still run. */
    static AnalysisOptions sharedBy(Project project, List<Path> running, AnalysisOptions options) {
        ProjectClasses classes = project.classes();
        return (classes.errors().isEmpty() ? options.withClasses(classes.loader(), classes.classNames()) : options)
                .withSharedFiles(project.moduleFiles().stream()
                        .filter(file -> !running.contains(file))
                        .map(ProjectRules::read)
                        .toList());
    }
}
