package dev.weir.ide.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.weir.epn.ProjectSources;
import dev.weir.ide.design.Sheet.Field;
import dev.weir.ide.design.edit.Draft;
import dev.weir.project.Project;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Diagrams, the palette, property sheets and new files, over a real project. */
class InsightTest {
    private static final String RULES = """
            create schema Tick(symbol string, price double);
            create window Last#unique(symbol) as Tick;
            @Name('keep') insert into Last select * from Tick;
            @Name('purge') on Tick(price < 0) delete from Last;
            @Name('mean') select symbol, avg(price) as mean, count(*) from Last group by symbol;
            @Name('rise') select b.price as price from pattern [every a = Tick -> b = Tick(price > a.price)];
            """;

    @TempDir
    Path folder;

    private Path root;

    @BeforeEach
    void createProject() throws IOException {
        root = Files.createDirectory(folder.resolve("my-app"));
        TestFiles.write(root, "rules.epl", RULES);
        TestFiles.write(root, "n.epn", "");
    }

    @Test
    void putsEachProblemOnItsNodeOrConnection() {
        Diagram diagram = insight("""
                        adapter feed: tcp emits Tick
                        processor rules: "rules.epl"
                        channel out
                        feed -> rules[maen] -> out -> nowhere
                        """).diagram();

        assertThat(errors(diagram.nodes().get("feed").problems()))
                .singleElement()
                .asString()
                .contains("port");
        assertThat(errors(diagram.nodes().get("rules").problems())).isEmpty();
        assertThat(errors(diagram.links().get(new LinkId("rules", "out")).problems()))
                .singleElement()
                .asString()
                .contains("maen");
        assertThat(diagram.nodes().get("nowhere").role()).isEqualTo(Role.UNDECLARED);
        assertThat(errors(diagram.nodes().get("nowhere").problems())).isNotEmpty();
    }

    @Test
    void knowsWhatEachStatementReadsAndWrites() {
        assertThat(insight("processor rules: \"rules.epl\"")
                        .diagram()
                        .nodes()
                        .get("rules")
                        .statements())
                .extracting(Diagram.Statement::name, Diagram.Statement::reads, Diagram.Statement::writes)
                .containsExactly(
                        tuple("keep", List.of("Tick"), List.of("Last")),
                        tuple("purge", List.of("Tick"), List.of("Last")),
                        tuple("mean", List.of("Last"), List.of()),
                        tuple("rise", List.of("Tick"), List.of()));
    }

    @Test
    void offersInstalledAdaptersUnusedModulesAndTheProjectsClasses() throws IOException {
        TestFiles.write(
                root,
                "src/desk/Pager.java",
                "package desk; public class Pager { public void onEvent(dev.weir.api.Row row) {} }");
        Insight insight = insight("");

        assertThat(insight.stencils())
                .extracting(stencil -> stencil.addTo(Draft.of("")).text().strip())
                .contains(
                        "adapter tcpIn: tcp emits Tick",
                        "adapter fileOut: file",
                        "processor rules: \"rules.epl\"",
                        "processor rules2: \"rules2.epl\"",
                        "pojo pager: desk.Pager",
                        "pojo handler: desk.Handler");
    }

    @Test
    void newFilesAcceptTheEventsThatReachThem() throws IOException {
        String network = """
                adapter feed: generator emits Tick
                adapter other: generator emits Order
                processor rules: "rules.epl"
                processor more: "more/more.epl"
                channel orders
                pojo sink: myapp.Sink
                feed -> rules -> sink
                rules[mean] -> more
                other -> orders -> more
                """;
        Insight before = insight(network);
        assertThat(before.starters()).containsOnlyKeys("more", "sink");
        assertThat(before.starters().get("sink").text())
                .contains(
                        "public record Mean(String symbol, Double mean) {}",
                        "public void onMean(Mean event)",
                        "onRise(");

        for (Starter starter : before.starters().values()) {
            TestFiles.write(root, root.relativize(starter.file()).toString(), starter.text());
        }

        assertThat(insight(network).analysis().diagnostics())
                .as("%s", before.starters())
                .noneMatch(diagnostic -> diagnostic.isError());
    }

    @Test
    void offersNoFileOutsideTheProject() {
        assertThat(insight("processor p: \"../other.epl\"").starters()).isEmpty();
    }

    @Test
    void buildsASheetFromAPojosConstructor() throws IOException {
        TestFiles.write(root, "src/desk/Pager.java", """
                package desk;
                import dev.weir.api.pojo.Setting;
                public class Pager {
                    public Pager(@Setting(orElse = "5 sec", help = "The pause.") java.time.Duration quiet,
                            @Setting(secret = true) String key, java.util.List<String> teams) {}
                    public void onEvent(dev.weir.api.Row row) {}
                }
                """);
        String network = "pojo pager: desk.Pager";
        List<Field> fields = fields(network, "pager");

        assertThat(fields)
                .extracting(Field::label, Field::note, Field::entry, Field::fallback, Field::help)
                .contains(
                        tuple("quiet", "duration", Sheet.Entry.TEXT, "5 sec", "The pause."),
                        tuple("key", "text, required", Sheet.Entry.SECRET, "", ""));
        assertThat(typed(network, fields.get(1), "250 ms")).endsWith("(quiet = 250 ms)");
        assertThat(typed(network, fields.get(1), "${QUIET}")).endsWith("(quiet = \"${QUIET}\")");
        assertThat(typed(network, fields.get(2), "007\") channel x")).endsWith("(key = \"007\\\") channel x\")");
        assertThat(typed(network, fields.get(3), "a, b")).endsWith("(teams = [\"a\", \"b\"])");
        assertThatThrownBy(() -> typed(network, fields.get(1), "soon"))
                .hasMessage("'quiet' must be a duration such as 250 ms.");
    }

    @Test
    void listsAModulesParameters() throws IOException {
        TestFiles.write(root, "limit.epl", "select * from Tick(price > ?);");
        String network = "processor p: \"limit.epl\"";

        Field parameter = fields(network, "p").get(1);

        assertThat(typed(network, parameter, "2.5")).isEqualTo(network + " with (1 = 2.5)");
    }

    private Insight insight(String network) {
        return Insight.of(ProjectSources.onDisk(Project.at(root)), root.resolve("n.epn"), network);
    }

    private List<Field> fields(String network, String node) {
        Insight insight = insight(network);
        return Sheets.of(insight.diagram().nodes().get(node), insight.analysis().syntax(), insight)
                .fields();
    }

    private static String typed(String network, Field field, String value) {
        return field.edit().apply(Draft.of(network), value).text();
    }

    private static List<String> errors(List<Diagram.Problem> problems) {
        return problems.stream()
                .filter(Diagram.Problem::error)
                .map(Diagram.Problem::message)
                .toList();
    }
}
