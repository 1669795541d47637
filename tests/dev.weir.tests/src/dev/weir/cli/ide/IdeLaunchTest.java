package dev.weir.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdeLaunchTest {
    @Test
    void opensThePathWithoutAskingForAWorkspace(@TempDir Path folder) throws IOException {
        TestFiles.write(folder, "ide/plugins/org.eclipse.equinox.launcher_1.7.jar", "");
        TestFiles.write(folder, "alarms/alarms.epn", "");
        IdeLaunch launch = opening(folder, "alarms");

        assertThat(launch.command())
                .contains("-Dweir.open=" + folder.resolve("alarms"), "-Dweir.home=" + folder.resolve("home"))
                .endsWith("-data", launch.workspace().toString());
    }

    @Test
    void aProjectAndItsFilesShareAWorkspaceThatItsNamesakeDoesNot(@TempDir Path folder) throws IOException {
        TestFiles.write(folder, "a/alarms/alarms.epn", "");
        TestFiles.write(folder, "b/alarms/alarms.epn", "");

        assertThat(opening(folder, "a/alarms").workspace())
                .isEqualTo(opening(folder, "a/alarms/alarms.epn").workspace())
                .isNotEqualTo(opening(folder, "b/alarms").workspace());
    }

    @Test
    void aMissingInstallationIsExplained(@TempDir Path folder) {
        assertThatThrownBy(() -> opening(folder, ".").command()).hasMessageStartingWith("There is no IDE in ");
    }

    private static IdeLaunch opening(Path folder, String path) {
        return new IdeLaunch(folder.resolve("ide"), folder.resolve("home"), Optional.of(folder.resolve(path)));
    }
}
