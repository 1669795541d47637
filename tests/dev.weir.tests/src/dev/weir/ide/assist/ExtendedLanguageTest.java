package dev.weir.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.ide.Completion;
import dev.weir.ide.Hover;
import dev.weir.ide.LanguageService;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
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
}
