package dev.weir.ide.symbols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.epl.format.TextEdit;
import dev.weir.ide.EditedProject;
import dev.weir.ide.LanguageService;
import dev.weir.ide.Rename;
import dev.weir.ide.RenameRefusedException;
import dev.weir.project.Project;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavigationTest {
    @TempDir
    private Path folder = Path.of("");

    private EditedProject at(String file, String place) {
        return new EditedProject(folder).point(file, place);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules.epl | from Ti‸ck#          | rules.epl:1 Tick
            rules.epl | avg(t.price‸)        | rules.epl:1 price
            rules.epl | avg(‸t.price)        | rules.epl:6 t
            rules.epl | from Che‸ap          | rules.epl:9 Cheap
            rules.epl | select pri‸ce from C | rules.epl:1 price
            rules.epl | shop.Tra‸de          | Trade.java:2 Trade
            rules.epl | (amo‸unt > 5)        | Trade.java:2 amount
            rules.epl | Fees.o‸f             | Fees.java:3 of
            app.epn   | -> ti‸cks            | app.epn:2 ticks
            app.epn   | emits Ti‸ck          | rules.epl:1 Tick
            app.epn   | [b‸ig                | rules.epl:4 big
            app.epn   | rules‸.epl           | rules.epl:1
            app.epn   | shop.Al‸erts         | Alerts.java:2 Alerts
            app.epn   | ev‸ery               | Alerts.java:4 every
            """)
    void goesToTheDefinition(String file, String place, String expected) {
        EditedProject project = at(file, place);

        assertThat(project.service().definition(project.file(), project.cursor()))
                .map(location -> project.describe(location).strip())
                .containsExactly(expected);
    }

    @Test
    void prefersAPropertysOwnDeclarationToOneThatItFills() {
        EditedProject project = new EditedProject(folder).type("rules.epl", """
                create window Latest#length(1) as (amount double);
                insert into Latest select amount from Trade;
                select amo‸unt from Trade;
                """);

        assertThat(project.service().definition(project.file(), project.cursor()))
                .map(project::describe)
                .containsExactly("Trade.java:2 amount");
    }

    @Test
    void findsReferencesInAllThreeLanguages() {
        EditedProject project = at("src/shop/Trade.java", "record Tr‸ade");

        assertThat(project.service().references(project.file(), project.cursor()))
                .map(project::describe)
                .containsExactly(
                        "app.epn:1 Trade",
                        "rules.epl:2 Trade",
                        "rules.epl:2 Trade",
                        "rules.epl:11 Trade",
                        "Fees.java:3 Trade",
                        "Trade.java:2 Trade",
                        "Trade.java:3 Trade");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rules.epl            | Ti‸ck#        | Quote    | Tick   | Quote    | app.epn rules.epl
            rules.epl            | t.pri‸ce      | cost     | price  | cost     | rules.epl
            rules.epl            | t.pri‸ce      | order    | price  | `order`  | rules.epl
            rules.epl            | 'b‸ig'        | huge     | big    | huge     | app.epn rules.epl
            rules.epl            | as ‸t         | tick     | t      | tick     | rules.epl
            rules.epl            | (amo‸unt > 5) | sum      | amount | sum      | rules.epl Fees.java Trade.java
            app.epn              | -> ti‸cks     | with     | ticks  | `with`   | app.epn
            app.epn              | ev‸ery        | each     | every  | each     | app.epn Alerts.java
            app.epn              | shop.Al‸erts  | Pager    | Alerts | Pager    | app.epn Alerts.java
            src/shop/Trade.java  | record Tr‸ade | Purchase | Trade  | Purchase | app.epn rules.epl Fees.java Trade.java
            """)
    void renamesEveryOccurrenceAndLeavesTheProjectClean(
            String file, String place, String name, String old, String written, String files)
            throws RenameRefusedException, IOException {
        EditedProject project = at(file, place);

        Rename rename = project.service().rename(project.file(), project.cursor(), name);

        assertThat(rename.edits().keySet())
                .map(path -> String.valueOf(path.getFileName()))
                .containsExactly(files.split(" "));
        for (var edited : rename.edits().entrySet()) {
            String text = Files.readString(edited.getKey());
            assertThat(TextEdit.apply(text, edited.getValue()))
                    .isEqualTo(text.replaceAll("(?<!\")\\b" + old + "\\b", written));
        }
        apply(rename);
        assertThat(Project.at(folder).classes().errors()).isEmpty();
        assertThat(new LanguageService(folder).diagnostics().values()).allMatch(List::isEmpty);
    }

    @Test
    void followsAPropertyThroughStreamsThatHandItOn() throws RenameRefusedException, IOException {
        String text = """
                create schema A(level int);
                create schema Other(level int);
                create window W#length(5) as A;
                insert into B select * from A;
                insert into W select level from B;
                select level from W;
                select level from Other;
                """;
        Path rules = TestFiles.write(folder, "rules.epl", text);

        apply(new LanguageService(folder).rename(rules, text.indexOf("level from W"), "depth"));

        assertThat(rules).hasContent(text.replaceAll("(?<!Other\\()level(?! from Other)", "depth"));
    }

    @Test
    void renamesABeansPropertyWithItsFieldAndAccessors() throws RenameRefusedException, IOException {
        Path bean = TestFiles.write(folder, "src/Meter.java", """
                public class Meter {
                    private int level;
                    public int getLevel() { return level; }
                    public void setLevel(int value) { this.level = value; }
                }
                """);
        Path rules = TestFiles.write(folder, "rules.epl", "select level from Meter;");

        apply(new LanguageService(folder).rename(rules, 8, "depth"));

        assertThat(rules).hasContent("select depth from Meter;");
        assertThat(bean)
                .content()
                .contains("int depth;", "getDepth() { return depth; }", "setDepth(int value) { this.depth =");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rules.epl | a‸vg          | mean   | Put the cursor on a name that the project declares.
            rules.epl | t.pri‸ce      | symbol | The name 'symbol' is already taken.
            rules.epl | t.pri‸ce      | it's   | A name cannot be empty, or hold quotes, backslashes or line breaks.
            rules.epl | (amo‸unt > 5) | class  | 'class' is not a Java name.
            app.epn   | -> ti‸cks     | feed   | The name 'feed' is already taken.
            """)
    void refusesWithAReason(String file, String place, String name, String reason) {
        EditedProject project = at(file, place);

        assertThatThrownBy(() -> project.service().rename(project.file(), project.cursor(), name))
                .hasMessage(reason);
    }

    @Test
    void refusesARenameThatWouldBreakARule() {
        String text = "create schema A(x int); create schema B(y int);\nselect x from A#lastevent, B#lastevent;";
        Path rules = TestFiles.write(folder, "rules.epl", text);

        assertThatThrownBy(() -> new LanguageService(folder).rename(rules, text.indexOf("x int"), "y"))
                .hasMessageStartingWith("That would break line 2 of rules.epl: ");
    }

    private static void apply(Rename rename) throws IOException {
        for (var edited : rename.edits().entrySet()) {
            Files.writeString(edited.getKey(), TextEdit.apply(Files.readString(edited.getKey()), edited.getValue()));
        }
        for (var move : rename.moves().entrySet()) {
            Files.move(move.getKey(), move.getValue());
        }
    }
}
