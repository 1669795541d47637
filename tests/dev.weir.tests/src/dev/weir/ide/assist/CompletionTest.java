package dev.weir.ide.assist;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.Range;
import dev.weir.ide.Completion;
import dev.weir.ide.EditedProject;
import dev.weir.ide.Snippet;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
    private static final String SCHEMAS = """
            create schema Venue(city string);
            create schema Tick(symbol string, lastPrice double, venue Venue, sizes int[], ts long);
            create schema News(headline string);
            create variable int threshold = 1;
            create context Hourly start @now end after 1 hour;
            """;

    private static @Nullable EditedProject project;

    @BeforeAll
    static void createProject(@TempDir Path folder) {
        project = new EditedProject(folder);
    }

    /** The tests share a project, so each edit first takes back the one before. */
    private static EditedProject type(String file, String marked) {
        EditedProject edited = requireNonNull(project);
        edited.service().clearText(edited.file());
        return edited.type(file, marked);
    }

    private static List<Completion> complete(String file, String marked) {
        EditedProject edited = type(file, marked);
        return edited.service().complete(edited.file(), edited.cursor());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select * from ‸                                         | Tick News Trade     | symbol avg
            select * from T‸                                        | Tick                | News
            select ‸ from Tick                                      | symbol avg threshold Fees | headline
            select pri‸ from Tick                                   | lastPrice prior     | symbol
            select a.‸ from Tick as a, News#lastevent as n          | symbol lastPrice    | headline avg
            select * from Tick as a where a.venue.‸                 | city                | symbol
            select * from Tick where symbol.‸                       | startsWith length   | getClass
            select * from Tick where sizes.‸                        | countOf             | city
            select * from Tick where ts.‸                           | getHourOfDay        | city
            select * from Tick where sizes.anyOf(s => ‸             | s symbol            | city
            select * from Tick(‸                                    | symbol              | headline
            select avg(‸ from Tick                                  | lastPrice           | headline
            select Fees.‸ from Tick                                 | of                  | symbol
            select * from Tick#‸                                    | length time_batch   | avg
            select * from Tick.‸                                    | win:length          | symbol
            select * from Tick.std:‸                                | unique              | length
            select * from Tick#time(5 ‸                             | sec min             | symbol
            select * from Tick#unique(‸                             | symbol              | headline
            select * from Tick ‸                                    | where output        | select Tick
            SELECT * FROM Tick RET‸                                 | RETAIN              | retain
            select * from pattern [every a=Tick -> ‸                | News timer:interval | timer:within
            select * from pattern [every a=Tick -> b=News(headline = ‸ | a headline       | Tick
            select * from pattern [every a=Tick -> News(headline = a.‸ | symbol           | headline
            select * from pattern [every a=Tick where timer:‸       | within              | length
            select ‸ from pattern [every first=Tick -> b=News]      | first b             | symbol
            select (select ‸ from News#lastevent) from Tick as t    | headline t          | city
            create schema X(a ‸                                     | string double Venue | avg
            context ‸                                               | Hourly              | Tick
            @‸                                                      | name priority       | select
            ‸                                                       | select absence threshold spike debounce | Tick
            """)
    void proposesInRules(String statement, String wanted, String unwanted) {
        assertThat(complete("rules.epl", SCHEMAS + statement))
                .extracting(Completion::label)
                .contains(wanted.split(" "))
                .doesNotContain(unwanted.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ‸                                       | adapter feed        | tcp
            adapter a: ‸                            | tcp file            | feed
            adapter a: tcp(‸                        | port format         | path
            adapter a: tcp(port = 1, ‸)             | format              | port
            adapter a: tcp(format = ‸               | binary json         | port
            adapter a: tcp(port = 1) ‸              | emits               | with
            adapter a: tcp(port = 1) emits ‸        | Tick Trade          | feed
            channel c(‸                             | capacity whenFull   | port
            processor p: "ru‸                       | rules.epl           | tcp
            pojo p: shop.A‸                         | shop.Alerts         | shop.Fees
            pojo p: shop.Alerts(‸                   | every               | port
            feed -> ‸                               | alerts rules        | feed
            rules[‸                                 | big Cheap           | feed
            feed[‸                                  | Tick Trade          | big
            """)
    void proposesInNetworks(String line, String wanted, String unwanted) {
        assertThat(complete("app.epn", EditedProject.NETWORK + line))
                .extracting(Completion::label)
                .contains(wanted.split(" "))
                .doesNotContain(unwanted.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"select * from Tick // ‸", "select * from Tick /* ‸ */", "select 'a ‸' from Tick", "select 1‸"})
    void proposesNothingInCommentsAndLiterals(String statement) {
        assertThat(complete("rules.epl", SCHEMAS + statement)).isEmpty();
    }

    @Test
    void replacesTheTypedWordAndLeavesFieldsToFillIn() {
        Completion first = complete("rules.epl", SCHEMAS + "select * from Tick#ext_timed_‸")
                .getFirst();

        assertThat(first.replace()).isEqualTo(new Range(SCHEMAS.length() + 19, 10));
        assertThat(first.snippet()).isEqualTo("ext_timed_batch(${1:timestamp}, ${2:period})");
        assertThat(complete("app.epn", "adapter a: tc‸").getFirst().snippet()).isEqualTo("tcp(port = ${1:1})");
    }

    @Test
    void everyTemplateCompilesFormattedAndWithoutAdvice() {
        String schemas =
                "create schema Reading(id string, value double);\ncreate schema Start(id string);\ncreate schema End(id string);\n";
        assertThat(RuleTemplate.ALL)
                .extracting(RuleTemplate::name)
                .contains("absence", "threshold", "spike", "debounce", "top N");
        for (RuleTemplate template : RuleTemplate.ALL) {
            EditedProject edited = type(
                    "extra.epl", schemas + Snippet.parse(template.snippet()).text() + "\n");
            assertThat(edited.service().diagnostics(edited.file()))
                    .as(template.name())
                    .isEmpty();
            assertThat(edited.service().format(edited.file()))
                    .as(template.name())
                    .isEmpty();
        }
    }

    @Test
    void takesASnippetApart() {
        assertThat(Snippet.parse("f(${1:a}, ${1:a})$0 " + Snippet.escape("$0\\")))
                .isEqualTo(new Snippet(
                        "f(a, a) $0\\",
                        List.of(new Snippet.Field(1, new Range(2, 1)), new Snippet.Field(1, new Range(5, 1))),
                        7));
    }
}
