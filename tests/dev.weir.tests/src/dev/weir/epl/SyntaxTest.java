package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.syntax.Keywords;
import dev.weir.epl.syntax.Tokens;
import dev.weir.ide.Corpus;
import dev.weir.plan.Statement;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "value", "timestamp", "count", "day", "order_id", "min", "start", "end", "limit", "offset", "left",
                        "output", "pattern", "every", "new",
                "update", "set", "delete", "event", "events", "first", "last", "key", "table", "index", "window",
                        "context", "batch", "with", "for",
                "retain", "matching", "values", "module", "partition", "after", "until", "desc", "join", "terminated",
                        "matched", "interval"
            })
    void mostKeywordsAlsoNameColumns(String word) {
        Statement statement = Analyses.last("""
                create schema E(%1$s int);
                select %1$s, e.%1$s + 1 as other, case when %1$s > 1 then %1$s end as third from E(%1$s > 0)#unique(%1$s) e
                where %1$s < 9 group by %1$s output last every 1 sec order by %1$s desc limit 1
                """.formatted(word));

        assertThat(statement.outputType().property(0).name()).isEqualTo(word);
    }

    @Test
    void aReservedWordNamesAColumnInBackticksOrAfterADot() {
        for (String word : Keywords.RESERVED) {
            assertThat(Analyses.analyze("create schema E(`%1$s` int); select `%1$s`, e.%1$s from E e".formatted(word))
                            .diagnostics())
                    .as(word)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select * from T, sql:db ['select * from x where a = ${b}'] as s, method:a.B.c(x) m",
                "select ?, ?:a, ?:b:int, ?:c:java.util.List, ?::int, ?:d:int[] from T#time(?:w sec) where x in [?:lo:int:?:hi:int]",
                "select * from T#time(10sec) output at (*, *, last, *, 5 last) for grouped_delivery(a)",
                "select * from T match_recognize (measures A.x as x pattern (match_recognize_permute(Start, End) A{2}?))",
                "select new {a = 1, b}, new int[] {1}, new a.B(1), cast(x as java.util.List<string>) from T",
                "insert into W (a, b) values (1, 2), (3, 4)",
                "on T insert into A select * from [items] where x insert into B select * output all",
                ";; // nothing else",
                ""
            })
    void parses(String epl) {
        assertThat(Epl.checkSyntax(new SourceFile("rules.epl", epl))).isEmpty();
    }

    @Test
    void everyConformanceModuleThatIsAcceptedParsesAndKeepsAllItsText() {
        for (SourceFile module : Corpus.conformanceModules()) {
            String tokens = Tokens.of(module.text()).stream()
                    .map(token -> token.range().in(module.text()))
                    .collect(Collectors.joining());

            assertThat(tokens.replaceAll("\\s", "")).isEqualTo(module.text().replaceAll("\\s", ""));
            assertThat(Epl.checkSyntax(module))
                    .as(module.name())
                    .allMatch(error ->
                            Analyses.resourceLines("conformance-rejections.txt").contains(error.toString()));
        }
    }

    @Test
    void aMistakeStaysInItsStatement() {
        Analysis analysis = Analyses.analyze("select ((( from; @name('sound') select qty from Trade; select 'open");

        assertThat(analysis.errors()).hasSize(2);
        assertThat(analysis.statements())
                .filteredOn(statement -> statement.name().equals("sound"))
                .singleElement()
                .matches(statement -> statement.plan() != null);
    }

    @Test
    void linesEndInAnyConvention() {
        Diagnostic error = Epl.checkSyntax(new SourceFile("rules.epl", "\uFEFFselect *\r\nfrom T\rwhere\n  == 1"))
                .getFirst();

        assertThat(List.of(error.line(), error.column())).containsExactly(4, 3);
    }
}
