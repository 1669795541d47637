package dev.weir.epn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.Diagnostic;
import dev.weir.project.Project;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An editor analyzes a project while the user, or a checkout, deletes its files. */
class VanishingFilesTest {
    private static final String NETWORK = "processor rules: \"rules/big.epl\"";

    @TempDir
    Path folder;

    @Test
    void sourcesKeepAFileThatTheyHaveSeen() throws IOException {
        writeProject();
        ProjectSources sources = ProjectSources.onDisk(Project.at(folder));
        NetworkAnalysis before = analyze(sources);

        deleteProject();

        assertThat(before.plan()).isPresent();
        assertThat(analyze(sources).plan()).isEqualTo(before.plan());
    }

    @Test
    void anAnalysisDuringADeletionGivesAPlanOrAnError() throws IOException {
        for (int round = 0; round < 100; round++) {
            writeProject();
            var analysis = CompletableFuture.supplyAsync(() -> analyze(ProjectSources.onDisk(Project.at(folder))));

            deleteProject();

            boolean hasError = analysis.join().diagnostics().stream().anyMatch(Diagnostic::isError);
            assertThat(analysis.join().plan().isEmpty()).isEqualTo(hasError);
        }
    }

    private void writeProject() {
        TestFiles.write(folder, "rules/big.epl", "create schema Tick(price double); select * from Tick(price > 9);");
        TestFiles.write(folder, "src/app/labels.txt", "big");
    }

    private void deleteProject() throws IOException {
        try (Stream<Path> files = Files.walk(folder).skip(1)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private NetworkAnalysis analyze(ProjectSources sources) {
        return Networks.analyze(sources, folder.resolve("app.epn"), NETWORK);
    }
}
