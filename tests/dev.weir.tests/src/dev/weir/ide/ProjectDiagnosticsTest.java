package dev.weir.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.epl.advice.AdviceCode;
import dev.weir.epn.NetworkCode;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectDiagnosticsTest {
    private static List<String> found(LanguageService service) {
        return service.diagnostics().values().stream()
                .flatMap(List::stream)
                .map(each -> each.file() + ":" + each.line() + " " + each.code())
                .toList();
    }

    @Test
    void followAnUnsavedEditToAnotherFile(@TempDir Path folder) {
        EditedProject project = new EditedProject(folder);
        assertThat(found(project.service())).isEmpty();

        project.type("rules.epl", EditedProject.RULES.replace("'big'", "'bigger'"));
        assertThat(found(project.service())).containsExactly("app.epn:5 UNKNOWN_OUTPUT");

        project.service().clearText(project.file());
        assertThat(found(project.service())).isEmpty();
    }

    @Test
    void followAChangeToAJavaClass(@TempDir Path folder) {
        EditedProject project = new EditedProject(folder);
        assertThat(found(project.service())).isEmpty();

        TestFiles.write(
                folder, "src/shop/Alerts.java", "package shop; public class Alerts { public Alerts(int every) {} }");
        project.service().refresh();

        assertThat(found(project.service())).containsExactly("app.epn:5 TYPE_NOT_ACCEPTED");
    }

    @Test
    void aCommentSilencesAdviceButNoError(@TempDir Path folder) {
        TestFiles.write(folder, "a.epl", """
                // weir:ignore-file AGGREGATE_WITHOUT_WINDOW, UNKNOWN_PROPERTY
                create schema T(a int);
                // weir:ignore UNBOUNDED_STATE only a handful a day
                select * from T#keepall;
                select * from T#keepall;
                select * from T#keepall; // weir:ignore UNBOUNDED_STATE
                select '// weir:ignore UNBOUNDED_STATE' from T#keepall;
                select sum(a) from T;
                select b from T;
                """);

        assertThat(found(new LanguageService(folder)))
                .containsExactly("a.epl:5 UNBOUNDED_STATE", "a.epl:7 UNBOUNDED_STATE", "a.epl:9 UNKNOWN_PROPERTY");
    }

    @Test
    void aStreamThatTheNetworkReadsIsUsed(@TempDir Path folder) {
        EditedProject project =
                new EditedProject(folder).type("rules.epl", EditedProject.RULES.replace("from Cheap", "from Tick"));
        assertThat(found(project.service())).containsExactly("rules.epl:9 UNUSED_STREAM");

        project.type("app.epn", EditedProject.NETWORK.replace("big,", "Cheap,"));
        assertThat(found(project.service())).isEmpty();
    }

    @Test
    void aLooseModuleFindsThoseThatItUsesBesideIt(@TempDir Path folder) {
        TestFiles.write(folder, "base.epl", "module base; create schema T(a int); insert into Big select * from T;");
        LanguageService service = new LanguageService();
        service.setText(folder.resolve("top.epl"), "uses base;\nselect a from Big;");

        assertThat(service.diagnosticsAround(folder.resolve("top.epl")).values())
                .hasSize(2)
                .allMatch(List::isEmpty);
    }

    @Test
    void theSamplesHaveNone() {
        LanguageService service = new LanguageService();

        assertThat(Corpus.sampleFiles())
                .isNotEmpty()
                .allSatisfy(file -> assertThat(service.diagnostics(file)).isEmpty());
    }

    @Test
    void theManualListsEveryCodeOfNetworksAndAdvice() {
        assertThat(TestFiles.read(Checkout.file("docs/diagnostics.md")))
                .contains(Stream.concat(Arrays.stream(NetworkCode.values()), Arrays.stream(AdviceCode.values()))
                        .map(code -> "`" + code + "`")
                        .toList());
    }
}
