package dev.weir.client;

import dev.weir.api.admin.Problem;
import dev.weir.project.JavaError;
import dev.weir.project.Project;
import dev.weir.project.ProjectBundle;
import dev.weir.project.ProjectException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Turns a project into the bundle that travels to a server. */
final class Packaging {
    private static final int UNPROCESSABLE = 422;

    private Packaging() {}

    static Project projectAt(Path path) {
        if (Files.isDirectory(path)) {
            return Project.at(path);
        }
        return path.toString().endsWith(".epn") ? Project.containing(path) : Project.ofLooseFile(path);
    }

    static byte[] pack(Path path) {
        return pack(path, Map.of());
    }

    /** Errors in the Java are reported as the server reports those in the rules. */
    static byte[] pack(Path path, Map<Path, String> unsaved) {
        if (!Files.exists(path)) {
            throw new ServerException(UNPROCESSABLE, path + " does not exist.", List.of());
        }
        Project project = projectAt(path);
        if (project.moduleFiles().isEmpty() && project.networkFiles().isEmpty()) {
            throw new ServerException(
                    UNPROCESSABLE, path + " is neither an .epl file nor a folder with rules or a network.", List.of());
        }
        try {
            return ProjectBundle.pack(project, unsaved);
        } catch (ProjectException e) {
            List<Problem> problems = e.javaErrors().stream()
                    .map(error -> problem(project, error))
                    .toList();
            String message = problems.isEmpty() ? String.valueOf(e.getMessage()) : "The project's Java has errors.";
            throw new ServerException(UNPROCESSABLE, message, problems);
        }
    }

    private static Problem problem(Project project, JavaError error) {
        String file = project.root().relativize(error.file()).toString().replace(File.separatorChar, '/');
        return new Problem(file, error.line(), error.column(), "error", "JAVA", error.message());
    }
}
