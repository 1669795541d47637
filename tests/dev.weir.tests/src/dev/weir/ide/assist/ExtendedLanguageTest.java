package dev.weir.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.epl.SourceFile;
import dev.weir.epl.format.TextEdit;
import dev.weir.ide.Completion;
import dev.weir.ide.Highlight;
import dev.weir.ide.Hover;
import dev.weir.ide.Language;
import dev.weir.ide.LanguageService;
import dev.weir.ide.Location;
import dev.weir.ide.Rename;
import dev.weir.ide.RenameRefusedException;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The editor's help with rollups, lambdas, dates, declared expressions, contained events, subtypes and the like. */
class ExtendedLanguageTest {
    private static final String DECLARATIONS = """
            create schema Line(sku string, qty int);
            create schema Cart(id string, lines Line[], ts long) starttimestamp ts;
            create schema Gift(wrap string) inherits Cart;
            create expression units { c => c.lines.sumOf(l => l.qty) };
            """;

    @TempDir
    Path folder;

    private LanguageService open(String marked) {
        TestFiles.write(folder, "project.epl", DECLARATIONS + marked.replace("‸", ""));
        return new LanguageService(folder);
    }

    private static int cursor(String marked) {
        return DECLARATIONS.length() + marked.indexOf('‸');
    }

    private Path file() {
        return folder.resolve("project.epl");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select count(*) from Cart group by ‸                      | rollup cube id     | sku
            select count(*) from Cart group by rollup(‸               | id ts              | sku
            select gr‸ from Cart group by cube(id)                    | grouping grouping_id | sku
            select lines.where(l => l.‸ from Cart                     | sku qty            | id
            select lines.where(l => l.qty > 1).‸ from Cart            | selectFrom countOf | getYear
            select lines.firstOf().‸ from Cart                        | sku                | countOf
            select window(*).sumOf(c => c.‸) from Cart#length(2)      | id lines           | sku
            select sorted(ts).‸ from Cart#length(2)                   | floorKey countOf   | sku
            select ts.plus(1 day).‸ from Cart                         | format roundFloor  | countOf
            select ts.get('‸') from Cart                              | year hour          | id
            select ts.roundFloor('m‸ from Cart                        | month minute       | year
            select c.‸ from Cart as c                                 | id during before   | sku
            select ‸ from Cart                                        | units              | sku
            expression twice { v => v * 2 } select ‸ from Cart        | twice              | sku
            expression big { c => c.‸ } select big(c) from Cart as c  | id lines           | sku
            expression big { (c, n) => ‸ } select 1 from Cart         | c n                | sku
            select * from Cart[‸                                      | lines select       | sku
            select * from Cart[lines where ‸                          | sku id             | wrap
            select * from Cart[select ‸ from lines]                   | sku id             | wrap
            select ‸ from Cart[lines]                                 | sku                | id
            create schema Big(size int) ‸                             | inherits copyfrom starttimestamp | select
            create schema Big(size int) inherits ‸                    | Cart Gift          | sku
            create schema Span(a long) starttimestamp ‸               | a                  | Cart
            select ‸ from Gift                                        | wrap id            | sku
            update ‸                                                  | istream            | sku
            update istream ‸                                          | Cart               | sku
            update istream Gift set ‸                                 | wrap id            | sku
            update istream Gift set wrap = 'x' where ‸                | wrap id            | sku
            select * from Line#length(2)#‸                            | uni linest correl weighted_avg size | sku
            select ‸ from Line#uni(qty)                               | average stddev     | sku
            @a‸                                                       | audit              | sku
            @hint('‸') select * from Line                             | reclaim_group_aged silent_delete | sku
            select count(*) from Cart group by id, ‸                  | rollup cube        | sku
            select count(*) from Cart group by grouping ‸             | sets               | having
            select count(*) from Cart group by id having id in (‸     | id                 | rollup
            select ts.toDate().‸ from Cart                            | plus getTime       | countOf
            select ts.get('w‸') from Cart                             | week               | year
            select * from Cart[lines@‸                                | type               | audit
            select * from Cart[lines@type(‸                           | Line               | id
            select * from pattern @‸                                  | DiscardPartialsOnMatch | audit
            create table Sums(id string primary key, total s‸         | sum string         | sku
            create schema Big() copyfrom ‸                            | Cart               | Big
            create expression big { c => ‸ }                          | c units            | big
            """)
    void proposes(String statement, String wanted, String unwanted) {
        assertThat(open(statement).complete(file(), cursor(statement)))
                .extracting(Completion::label)
                .contains(wanted.split(" "))
                .doesNotContain(unwanted.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select count(*) from Cart group by ro‸llup(id)            | rollup(
            select count(*) from Cart group by grou‸ping sets(id, ()) | grouping sets(
            select grou‸ping(id), count(*) from Cart group by cube(id) | grouping(
            select lines.sum‸Of(l => l.qty) from Cart                 | sumOf(
            select lines.sumOf(l => ‸l.qty) from Cart                 | Line(
            select ts.round‸Floor('day') from Cart                    | roundFloor(
            select c.dur‸ing(c) from Cart as c                        | during(
            select un‸its(c) from Cart as c                           | c => c.lines.sumOf(l => l.qty)
            select s‸ku from Cart[lines]                              | sku string
            select * from Gi‸ft                                       | inherits Cart
            update istream Gift set wr‸ap = 'x'                       | wrap string
            select to‸tal from Line#uni(qty)                          | total double
            select * from Line#u‸ni(qty)                              | uni(
            @Au‸dit select * from Line                                | Traces the statement
            select lines.m‸ax(l => l.qty) from Cart                   | The largest value.
            select lines.sumOf(l => ‸l.qty) from Cart                 | parameter l
            select qty * 2 as tw‸ice from Line                        | column twice int
            select to‸tal from Line#uni(qty)                          | A column that a window
            sel‸ect avg(qty) from Line#length(2)                      | On Flink it runs as a single task:
            create table Sums(total s‸um(int))                        | sum(value
            """)
    void describes(String statement, String expected) {
        Hover hover = open(statement).hover(file(), cursor(statement)).orElseThrow();

        assertThat(hover.signature() + " " + hover.description() + " " + hover.example())
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select un‸its(c) from Cart as c                           | units {
            select lines.sumOf(item => it‸em.qty) from Cart           | item =>
            select lines.sumOf(l => l.q‸ty) from Cart                 | qty int
            select s‸ku from Cart[lines]                              | sku string
            select * from Cart[li‸nes]                                | lines Line[]
            select i‸d from Gift                                      | id string
            create schema Big() inherits Gi‸ft                        | Gift(wrap
            update istream Gift set wr‸ap = 'x'                       | wrap string
            select count(*) from Cart group by rollup(i‸d)            | id string
            """)
    void goesToTheDefinition(String statement, String definition) {
        LanguageService service = open(statement);
        int offset =
                service.definition(file(), cursor(statement)).getFirst().range().offset();

        assertThat(service.text(file()).substring(offset)).startsWith(definition);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select lines.agg‸ from Cart                    | aggregate(${1:start}, (${2:result}, ${3:item}) => ${4:value})
            select lines.whe‸ from Cart                    | where(${1:item} => ${2:condition})
            select ts.roundF‸ from Cart                    | roundFloor('${1:field}')
            select cou‸ from Cart                          | count(${1:*})
            select uni‸ from Cart                          | units(${1:c})
            expression add { (a, b) => a + b } select ad‸  | add(${1:a}, ${2:b})
            expression three alias for { 3 } select thr‸   | three
            @desc‸                                         | description('${1:text}')
            @ta‸                                           | tag(name='${1:text}', value='${2:text}')
            select * from pattern [timer:sch‸              | schedule(iso: '${1:text}')
            """)
    void insertsACallToFillIn(String statement, String snippet) {
        assertThat(open(statement)
                        .complete(file(), cursor(statement))
                        .getFirst()
                        .snippet())
                .isEqualTo(snippet);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select count(*) from Cart group by ‸rollup(id)            | KEYWORD
            select count(*) from Cart group by grouping ‸sets(id, ()) | KEYWORD
            create schema Big(size ‸int)                              | TYPE
            create table Sums(total ‸sum(int))                        | FUNCTION
            """)
    void colours(String statement, Highlight.Style style) {
        LanguageService service = open(statement);

        assertThat(Stream.of(LanguageService.tokens(Language.EPL, service.text(file())), service.highlights(file()))
                        .flatMap(List::stream))
                .filteredOn(highlight -> highlight.range().offset() == cursor(statement))
                .extracting(Highlight::style)
                .containsExactly(style);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select count(*) from Cart group by rolup(id) | Did you mean 'rollup'?
            update Gift set wrap = 'x'                   | write 'update istream'.
            """)
    void pointsToWhatWasMeant(String statement, String advice) {
        assertThat(open(statement).diagnostics(file()))
                .anyMatch(found -> found.message().endsWith(advice));
    }

    @ParameterizedTest
    @CsvSource({"größe, größe", "µs, `µs`", "2nd, `2nd`", "order, `order`"})
    void spellsANameSoThatItParses(String name, String written) {
        assertThat(Language.EPL.spell(name)).isEqualTo(written);
        assertThat(Language.EPL.syntaxErrors(new SourceFile("", "create schema T(" + written + " int)")))
                .isEmpty();
    }

    @Test
    void followsAndRenamesAProjectsOwnAggregate() throws RenameRefusedException {
        Path java = TestFiles.write(folder, "src/Tally.java", """
                import dev.weir.api.extension.*;
                @EplName("tally")
                public class Tally implements AggregateFunction<Integer, Integer> {
                    public void enter(Integer value) {}
                    public void leave(Integer value) {}
                    public Integer result() { return 0; }
                    public void save(java.io.DataOutput out) {}
                    public void restore(java.io.DataInput in) {}
                }
                """);
        String rules = "select ta‸lly(qty) from Line; create table Sums(total TALLY(int));";
        LanguageService service = open(rules);

        assertThat(service.definition(file(), cursor(rules)))
                .extracting(Location::file)
                .containsExactly(java);
        Rename rename = service.rename(file(), cursor(rules), "score");
        assertThat(TextEdit.apply(service.text(java), rename.edits().get(java))).contains("@EplName(\"score\")");
        assertThat(TextEdit.apply(service.text(file()), rename.edits().get(file())))
                .endsWith("select score(qty) from Line; create table Sums(total score(int));");
        assertThatThrownBy(() -> service.rename(file(), cursor(rules), "sum"))
                .hasMessage("The name 'sum' is already taken.");
    }
}
