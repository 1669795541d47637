package dev.weir.project;

import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectTest {
    @TempDir
    Path folder;

    @Test
    void findsTheRootFromAnyFileAndListsWhatPeopleWrote() {
        Path network = write(folder, "shop/shop.epn", "");
        Path rules = write(folder, "shop/rules/orders.epl", "");
        Path scenario = write(folder, "shop/tests/a.scenario.yaml", "");
        write(folder, "shop/tests/helper.epl", "");
        write(folder, "shop/bin/orders.epl", "");
        write(folder, "shop/.history/orders.epl", "");
        write(folder, "shop/other/other.epn", "");

        Project project = Project.containing(scenario);

        assertThat(project.name()).isEqualTo("shop");
        assertThat(project.networkFiles()).containsExactly(network);
        assertThat(project.moduleFiles()).containsExactly(rules);
        assertThat(project.scenarioFiles()).containsExactly(scenario);
    }

    @Test
    void aFileOutsideAnyProjectStandsAlone() {
        Path rules = write(folder, "alarms.epl", "");
        write(folder, "unrelated.epl", "");

        Project project = Project.containing(rules);

        assertThat(project.name()).isEqualTo("alarms");
        assertThat(project.moduleFiles()).containsExactly(rules);
    }

    @Test
    void aLinkThatLoopsIsFollowedOnce() throws IOException {
        write(folder, "rules/a.epl", "");
        Files.createSymbolicLink(folder.resolve("rules/loop"), folder);

        assertThat(Project.at(folder).moduleFiles()).hasSize(1);
    }

    @Test
    void compilesAgainstTheApiWithParameterNamesAndRunsNothing() throws IOException {
        write(folder, "src/shop/note.txt", "hello");
        write(folder, "src/shop/Counter.java", """
                package shop;
                public class Counter {
                    static { if (true) throw new IllegalStateException("initialised"); }
                    public Counter(int logEvery, dev.weir.api.Row row) {}
                }""");

        ProjectClasses classes = Project.at(folder).classes();

        assertThat(classes.errors()).isEmpty();
        assertThat(classes.classNames()).containsExactly("shop.Counter");
        assertThat(classes.find("shop.Counter")
                        .orElseThrow()
                        .getConstructors()[0]
                        .getParameters())
                .extracting(parameter -> parameter.getName())
                .containsExactly("logEvery", "row");
        assertThat(classes.find(Project.class.getName())).isEmpty();
        assertThat(Project.at(folder).classes()).isSameAs(classes);
        try (InputStream note = classes.loader().getResourceAsStream("shop/note.txt")) {
            assertThat(note).hasContent("hello");
        }
    }

    @Test
    void anErrorHasItsPlaceAndLeavesTheLastGoodClasses() {
        Project project = Project.at(folder);
        write(folder, "src/A.java", "class A {}");
        project.classes();
        Path source = write(folder, "src/A.java", "class A {\n\tStrng name;\n}");

        ProjectClasses classes = project.classes();

        assertThat(classes.errors())
                .containsExactly(new JavaError(
                        source, 2, 2, 11, 5, "cannot find symbol; symbol: class Strng; location: class A"));
        assertThat(classes.classNames()).containsExactly("A");
    }

    @Test
    void compilesAgainstLibrariesAndNamesADamagedOne() throws IOException {
        write(folder, "rates/src/rates/Vat.java", "package rates; public class Vat {}");
        Files.createDirectories(folder.resolve("shop/lib"));
        Path library = Files.write(
                folder.resolve("shop/lib/rates.jar"),
                Archives.write(Project.at(folder.resolve("rates")).classes().entries()));
        write(folder, "shop/src/Till.java", "class Till extends rates.Vat {}");
        Project shop = Project.at(folder.resolve("shop"));

        assertThat(shop.classes().find("Till").orElseThrow().getSuperclass().getName())
                .isEqualTo("rates.Vat");

        Files.writeString(library, "not a jar");
        assertThat(shop.classes().errors()).extracting(JavaError::file).containsExactly(library);
    }
}
