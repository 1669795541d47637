package dev.weir.cli.editing;

import static dev.weir.cli.Cli.weir;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.Cli;
import dev.weir.ide.templates.ProjectTemplate;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditingCommandsTest {
    @TempDir
    private Path folder = Path.of("");

    static Stream<String> templates() {
        return ProjectTemplate.all().stream().map(ProjectTemplate::name);
    }

    @ParameterizedTest
    @MethodSource("templates")
    void aNewProjectIsCleanFormattedAndPassesItsTest(String template) {
        Path project = folder.resolve("my-app");

        assertThat(weir("new", project, "--template", template).status()).isZero();

        assertThat(weir("check", project)).isEqualTo(new Cli(0, "", ""));
        assertThat(weir("format", "--check", project)).isEqualTo(new Cli(0, "", ""));
        assertThat(weir("test", project).lines()).containsExactly("1 passed, 0 failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "2fast", "order", "Login", "a.b"})
    void anAwkwardNameStillCompiles(String name) {
        weir("new", folder.resolve(name), "--template", "java");

        assertThat(weir("check", folder.resolve(name))).isEqualTo(new Cli(0, "", ""));
    }

    @Test
    void newRefusesWhatItCannotDo() {
        Path notes = TestFiles.write(folder, "taken/notes.txt", "mine");

        assertThat(weir("new", notes.getParent()).err()).contains("already exists. Choose another name.");
        assertThat(weir("new", folder.resolve("a b")).err()).contains("A project's name starts with");
        Cli unknown = weir("new", folder.resolve("x"), "--template", "nope");
        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err()).contains("there is no template 'nope'", "absence");
        assertThat(folder.toFile().list()).containsExactly("taken");
    }

    @Test
    void formatRewritesOnlyWithoutCheck() {
        Path rules = TestFiles.write(folder, "a.epl", "select  * from T // all");
        Path network = TestFiles.write(folder, "a.epn", "a->b");

        assertThat(weir("format", "--check", folder))
                .extracting(Cli::status, Cli::lines)
                .containsExactly(1, List.of(rules.toString(), network.toString()));
        assertThat(network).hasContent("a->b");
        assertThat(weir("format", folder).status()).isZero();
        assertThat(rules).hasContent("select * from T // all\n");
        assertThat(network).hasContent("a -> b\n");
    }

    @Test
    void formatLeavesWhatItCannotRead() throws IOException {
        Path broken = TestFiles.write(folder, "a.epl", "select  * from T; select from");
        Path latin = Files.write(folder.resolve("b.epl"), new byte[] {'/', '/', (byte) 0xE9});

        Cli result = weir("format", folder);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(broken + ":1:", "error SYNTAX", latin + ": not UTF-8");
        assertThat(broken).hasContent("select  * from T; select from");
    }

    @Test
    void checkShowsAdviceAndStillSucceeds() {
        Path rules = TestFiles.write(folder, "a.epl", "create schema T(a int);\nselect * from T#keepall;");

        Cli result = weir("check", rules);

        assertThat(result.status()).isZero();
        assertThat(result.out()).startsWith(rules + ":2:16: warning UNBOUNDED_STATE: This keeps every event");
    }
}
