package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weir.Checkout;
import dev.weir.ide.Corpus;
import dev.weir.project.TestFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins the code, position and wording of what the analyzer refuses. */
class RejectionTest {
    private static final List<String> CASES = Analyses.resourceLines("rejections.txt");

    @TestFactory
    Stream<DynamicTest> eachFaultHasOneDiagnosticAtItsMark() {
        assertThat(CASES.size()).as("a module and its diagnostic for each case").isEven();
        return IntStream.range(0, CASES.size() / 2)
                .mapToObj(i -> dynamicTest(CASES.get(2 * i), () -> {
                    String marked = CASES.get(2 * i);
                    Analysis analysis = Analyses.analyze(
                            marked.replaceAll("[«»]", ""),
                            AnalysisOptions.DEFAULT.withParameters(Map.of("word", "many")));

                    assertThat(analysis.diagnostics()).singleElement().satisfies(found -> {
                        assertThat(found.code() + ": " + found.message())
                                .isEqualTo(CASES.get(2 * i + 1).strip());
                        assertThat(List.of(
                                        found.line(),
                                        found.column(),
                                        found.range().length()))
                                .containsExactly(
                                        2, marked.indexOf('«') + 1, marked.indexOf('»') - marked.indexOf('«') - 1);
                        assertThat(analysis.plan().isEmpty()).isEqualTo(found.isError());
                    });
                }));
    }

    @Test
    void eachRejectedConformanceModuleHasItsDiagnostic() {
        List<String> found = new ArrayList<>();
        for (SourceFile module : Corpus.conformanceModules()) {
            Epl.analyze(module).errors().forEach(error -> found.add(error.toString()));
        }

        assertThat(found).containsExactlyInAnyOrderElementsOf(Analyses.resourceLines("conformance-rejections.txt"));
    }

    @Test
    void everyCodeHasACase() {
        Set<String> covered =
                CASES.stream().map(line -> line.strip().replaceFirst(":.*", "")).collect(Collectors.toSet());

        // A cycle takes two files; see ModulesTest.
        assertThat(EnumSet.complementOf(EnumSet.of(EplCode.MODULE_CYCLE)))
                .allMatch(code -> covered.contains(code.name()));
    }

    @Test
    void theManualListsEveryCodeWithItsSeverity() {
        assertThat(TestFiles.read(Checkout.file("docs/diagnostics.md")))
                .contains(Arrays.stream(EplCode.values())
                        .map(code -> "| `" + code + "` | " + code.severity() + " |")
                        .toList());
    }

    @Test
    void aMissingSemicolonIsBlamedOnTheLineThatLacksIt() {
        for (String next : List.of("select * from Quote", "@name('b') select * from Quote")) {
            assertThat(Analyses.analyze("select * from Trade\n" + next).diagnostics())
                    .singleElement()
                    .hasToString(
                            "rules.epl:2:15: error SYNTAX: A ';' is missing after 'Trade'. End each statement with one.")
                    .extracting(Diagnostic::replacement)
                    .isEqualTo("Trade;");
        }
    }

    @Test
    void aMisspeltNameComesWithItsReplacement() {
        assertThat(Analyses.analyze("select prize from Trade#lenght(2); select prize from Trade")
                        .diagnostics())
                .extracting(Diagnostic::replacement)
                .containsExactly("length", "price");
    }

    @Test
    void everyClauseOfAStatementIsChecked() {
        assertThat(Analyses.analyze("select a1, a2 from Trade where a3 > 1 having a4 > 1")
                        .errors())
                .extracting(Diagnostic::column)
                .containsExactly(8, 12, 32, 46);
    }

    @Test
    void theUsersOfAFaultyDeclarationAreNotBlamed() {
        Analysis analysis = Analyses.analyze("""
                create schema A(x strng);
                insert into B select x from A;
                create window W#keepall as B;
                on A delete from W;
                """);

        assertThat(Analyses.codes(analysis)).containsExactly("UNKNOWN_TYPE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            select * from Trade                    | query:1:15: error UNKNOWN_STORE: An on-demand query reads only named windows and tables. Keep these events with 'create window'.
            select * from Held output every 1 sec  | query:1:20: error MISPLACED_CLAUSE: There is no place for 'output' in an on-demand query. Remove it, or move it to a statement of its own.
            create schema X()                      | query:1:8: error MISPLACED_CLAUSE: An on-demand query is a select, insert, update or delete. Put this statement in a module.
            insert into Held(qty) values (1, 2)    | query:1:1: error INVALID_INSERT: The number of columns is 1, but the number of values is 2. Give one value for each column.
            select * from Held; delete from Held   | query:1:21: error SYNTAX: Expected exactly one query, such as select * from MyWindow.
            """)
    void anOnDemandQueryIsRefused(String query, String expected) {
        QueryAnalysis analysis = Analyses.analyze("").analyzeQuery(query);

        assertThat(analysis.plan()).isEmpty();
        assertThat(analysis.diagnostics()).singleElement().hasToString(expected);
    }
}
