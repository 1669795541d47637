package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.StatementAnnotation;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModulesTest {
    private static final SourceFile TYPES = new SourceFile("project.epl", """
            module shop.types;
            import java.time.temporal.ChronoUnit;
            create schema Line(sku string);
            create schema Sale(lines Line[], eur double);
            create schema Unused(a int);
            create expression gross { s => s.eur * 1.2 };
            @name('elsewhere') select * from Sale
            """);

    @Test
    void aModuleComesAfterThoseItUses() {
        Analysis analysis = Epl.analyze(
                List.of(
                        new SourceFile("a.epl", "module a; uses b; @name('reader') select * from Big"),
                        new SourceFile(
                                "b.epl",
                                "module b; create schema T(n int); @name('writer') insert into Big select * from T(n > 9)")),
                AnalysisOptions.DEFAULT);

        assertThat(Analyses.plan(analysis).statements())
                .filteredOn(Statement::named)
                .extracting(statement -> statement.name() + " " + statement.location())
                .containsExactly("writer b.epl:1", "reader a.epl:1");
    }

    @Test
    void modulesThatUseEachOtherAreRefused() {
        Analysis analysis = Epl.analyze(
                List.of(new SourceFile("a.epl", "module a; uses b"), new SourceFile("b.epl", "module b; uses a")),
                AnalysisOptions.DEFAULT);

        assertThat(analysis.diagnostics())
                .singleElement()
                .hasToString(
                        "b.epl:1:16: error MODULE_CYCLE: 'a' uses this module in turn. Move what both need into a third.");
    }

    @Test
    void anotherFileLendsItsImportsSchemasAndExpressionsButRunsNothing() {
        ModulePlan plan = Analyses.plan(
                withProject("uses shop.types; select gross(s), ChronoUnit.DAYS.name() as unit from Sale s"));

        assertThat(plan.eventTypes()).extracting(EventType::name).containsExactly("Line", "Sale");
        assertThat(plan.statement("elsewhere")).isEmpty();
    }

    @Test
    void aFilesOwnSchemaHidesTheProjects() {
        assertThat(Analyses.plan(withProject("create schema Sale(usd int); select usd from Sale"))
                        .eventType("Sale"))
                .contains(EventType.of("Sale", new Property("usd", Scalar.INT)));
    }

    @Test
    void aFileMayUseASchemaThatALaterOneDeclares() {
        ModulePlan plan = Analyses.plan(
                Epl.analyze(List.of(new SourceFile("a.epl", "select eur from Sale"), TYPES), AnalysisOptions.DEFAULT));

        assertThat(plan.eventTypes()).extracting(EventType::name).containsExactly("Line", "Sale", "Unused");
    }

    @Test
    void aFaultInABorrowedDeclarationNamesItsFile() {
        Analysis analysis = Epl.analyze(
                List.of(new SourceFile("a.epl", "select * from T")),
                AnalysisOptions.DEFAULT.withSharedFiles(List.of(new SourceFile("b.epl", "create schema T(a strng)"))));

        assertThat(analysis.diagnostics())
                .singleElement()
                .hasToString(
                        "a.epl:1:1: error UNKNOWN_TYPE: In the declaration of 'T' in b.epl: There is no type 'strng'. Did you mean 'string'?");
    }

    @Test
    void theCallersTypesNeedNoSchema() {
        EventType given = EventType.of("Given", new Property("n", Scalar.LONG));

        assertThat(Analyses.last("select * from Given", AnalysisOptions.DEFAULT.withEventTypes(List.of(given)))
                        .outputType())
                .isEqualTo(given);
    }

    @Test
    void annotationsAreKeptWithTheirValues() {
        Analysis analysis =
                Analyses.analyze("@Drop @Route(to = {'a', 'b'}, retries = 3, level = Level.HIGH) select * from Trade");
        Statement statement = analysis.plan().orElseThrow().statements().getLast();

        assertThat(statement.priority()).isEqualTo(1);
        assertThat(statement.annotations().getLast())
                .isEqualTo(new StatementAnnotation(
                        "Route", Map.of("to", List.of("a", "b"), "retries", 3, "level", "Level.HIGH")));
    }

    private static Analysis withProject(String epl) {
        return Epl.analyze(
                List.of(new SourceFile("rules.epl", epl)), AnalysisOptions.DEFAULT.withSharedFiles(List.of(TYPES)));
    }
}
