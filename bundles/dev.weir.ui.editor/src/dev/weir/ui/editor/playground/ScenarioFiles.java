package dev.weir.ui.editor.playground;

import dev.weir.embed.playground.Playground;
import dev.weir.embed.playground.Run;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;

/** Saves playground runs in a project's {@code tests} folder. */
final class ScenarioFiles {
    private ScenarioFiles() {}

    /** Never over an existing file. Not for the UI thread. */
    static void writeAndOpen(Playground playground, Run run) throws CoreException {
        Path tests = playground.folder().resolve("tests");
        String name = run.statement().replaceAll("[^\\p{L}\\p{N}_-]+", "-");
        Path file = Stream.iterate(1, number -> number + 1)
                .map(number -> tests.resolve(name + (number == 1 ? "" : "-" + number) + ".scenario.yaml"))
                .filter(candidate -> !Files.exists(candidate))
                .findFirst()
                .orElseThrow();
        String module =
                playground.folder().relativize(playground.file()).toString().replace(File.separatorChar, '/');
        try {
            Files.createDirectories(tests);
            Files.writeString(file, run.toScenario(module), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new CoreException(Status.error("Cannot write " + file + ": " + e.getMessage(), e));
        }
        WeirProjects.refreshedFileAt(file);
        UiThread.later(() -> Editors.open(file));
    }
}
