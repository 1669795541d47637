package dev.weir.epl.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.Analysis;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import dev.weir.epl.syntax.Tokens;
import dev.weir.epn.Networks;
import dev.weir.epn.ProjectSources;
import dev.weir.ide.Corpus;
import dev.weir.ide.Language;
import dev.weir.plan.Statement;
import dev.weir.project.Project;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Format, parse, format: the plan and every comment survive, and the second pass changes nothing. */
class FormatRoundTripTest {
    private static final List<String> GAPS =
            List.of(" ", " ", " ", " ", "\n", "  \n\t", " /* a */ ", " // b\n", "\n// c\n", "\n/* d\n */ ");

    @Test
    void everyConformanceModule() {
        List<SourceFile> modules = Corpus.conformanceModules();

        assertThat(modules).hasSizeGreaterThan(600);
        modules.forEach(module -> assertSurvives(module, AnalysisOptions.DEFAULT));
    }

    @Test
    void everyConformanceModuleWithCommentsAndBreaksAtRandom() {
        Random random = new Random(4);
        for (SourceFile module : Corpus.conformanceModules()) {
            StringBuilder text = new StringBuilder();
            Tokens.of(module.text())
                    .forEach(token -> text.append(token.text())
                            .append(token.text().startsWith("//") ? "\n" : GAPS.get(random.nextInt(GAPS.size()))));
            assertSettles(new SourceFile(module.name(), text.toString()));
        }
    }

    @Test
    void everySample() {
        assertThat(Corpus.sampleFiles()).isNotEmpty();
        for (Path file : Corpus.sampleFiles()) {
            SourceFile source = new SourceFile(file.toString(), TestFiles.read(file));
            if (Language.of(file) == Language.EPL) {
                assertSurvives(
                        source, ProjectSources.onDisk(Project.containing(file)).options(file));
            } else {
                String formatted = TextEdit.apply(source.text(), Language.EPN.format(source.text()));
                ProjectSources project = ProjectSources.onDisk(Project.containing(file));
                assertThat(formatted).isEqualToIgnoringWhitespace(source.text());
                assertThat(Language.EPN.format(formatted)).isEmpty();
                assertThat(Networks.analyze(project, file, formatted).plan())
                        .isPresent()
                        .isEqualTo(Networks.analyze(project, file).plan());
            }
        }
    }

    private static void assertSurvives(SourceFile module, AnalysisOptions options) {
        SourceFile formatted = new SourceFile(module.name(), assertSettles(module));
        assertThat(meaning(formatted, options)).as(module.name()).isEqualTo(meaning(module, options));
    }

    private static String assertSettles(SourceFile module) {
        String formatted = EplFormatter.format(module.text());
        assertThat(words(formatted)).as(module.name()).isEqualTo(words(module.text()));
        assertThat(EplFormatter.format(formatted)).as(module.name()).isEqualTo(formatted);
        return formatted;
    }

    private static List<String> words(String text) {
        return Tokens.of(text).stream()
                .map(token -> token.kind() + " " + token.text())
                .toList();
    }

    /** The plan without its line numbers, or else the codes of the errors. */
    private static List<?> meaning(SourceFile module, AnalysisOptions options) {
        Analysis analysis = Epl.analyze(List.of(module), options);
        return analysis.plan()
                .<List<?>>map(plan -> List.of(
                        plan.eventTypes(),
                        plan.statements().stream()
                                .map(FormatRoundTripTest::withoutLine)
                                .toList()))
                .orElseGet(
                        () -> analysis.errors().stream().map(Diagnostic::code).toList());
    }

    private static List<?> withoutLine(Statement s) {
        return Arrays.asList(
                s.name(), s.annotations(), s.priority(), s.drop(), s.context(), s.slots(), s.subqueries(), s.body());
    }
}
