package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Scalar;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.ModuleSyntax;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an analysis tells an editor. A "|" marks the cursor. */
class EditorSupportTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            select | from Trade t                                                ~ t:Trade
            select * from Trade#lastevent t, Quote#lastevent q where |           ~ t:Trade q:Quote
            select * from Trade t where qty > |                                  ~ t:Trade
            select * from Trade(|) t                                             ~ t:Trade
            select sum(| from Trade t                                            ~ t:Trade
            select (select * from Quote#lastevent q where |) from Trade t        ~ q:Quote t:Trade
            select * from pattern [a=Trade -> b=Quote(bid > |)]                  ~ b:Quote a:Trade
            select sizes.where(s => s > |) from Trade t                          ~ s:int t:Trade
            on Quote q update Held h set price = |                               ~ h:Held initial:Held q:Quote
            """)
    void theScopeIsKnownInAHalfTypedStatement(String marked, String expected) {
        assertThat(analyze(marked).scopeAt("rules.epl", cursor(marked)))
                .extracting(visible -> visible.name() + ":" + visible.type())
                .containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            select t|. from Trade t                          ~ Trade
            select * from Trade t where t.symbol|.           ~ string
            select * from pattern [a=Trade -> Quote(bid > a|. ~ Trade
            select sizes[0]|. from Trade                     ~ int
            select Math|. from Trade                         ~ java.lang.Math
            """)
    void theTypeBeforeADotIsKnown(String marked, String type) {
        assertThat(analyze(marked).typeEndingAt("rules.epl", cursor(marked)))
                .get()
                .hasToString(type);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            create schema E(^n int); select |n from E                                ~ PROPERTY
            insert into Big select qty as ^size from Trade; select |size from Big    ~ PROPERTY
            create schema E(^n int); insert into F select * from E; select |n from F ~ PROPERTY
            create schema ^E(n int); select * from pattern [every |E]                ~ EVENT_TYPE
            select |t.qty from Trade as ^t                                           ~ STREAM_ALIAS
            select |a.qty from pattern [every ^a=Trade]                              ~ TAG
            create variable int ^v; on Trade set |v = qty                            ~ VARIABLE
            select qty as ^n from Trade order by |n                                  ~ LOCAL
            expression ^one { 1 } select |one() from Trade                           ~ EXPRESSION
            create context ^C start @now; context |C select * from Trade             ~ CONTEXT
            """)
    void aNameLeadsToItsDeclaration(String marked, Symbol.Kind kind) {
        int use = cursor(marked.replace("^", ""));
        int declaration = Analyses.PRELUDE.length() + marked.replace("|", "").indexOf('^');

        assertThat(analyze(marked.replace("^", "")).references())
                .filteredOn(reference -> reference.location().range().offset() == use)
                .singleElement()
                .extracting(Reference::symbol)
                .satisfies(symbol -> {
                    assertThat(symbol.kind()).isEqualTo(kind);
                    assertThat(symbol.declaration().range().offset()).isEqualTo(declaration);
                });
    }

    @Test
    void eachExpressionHasItsType() {
        Analysis analysis = Analyses.analyze("select qty / 2, count(*), nonsense from Trade");
        SelectQuery query = (SelectQuery) analysis.statements().getLast().tree().getBody();

        assertThat(query.getItems())
                .extracting(item -> analysis.typeOf(item.getValue()).orElse(null))
                .containsExactly(Scalar.DOUBLE, Scalar.LONG, null);
    }

    @Test
    void theGrammarSaysWhichKeywordsMayFollow() {
        String text = "select * from A; select * from Trade output ";

        assertThat(ModuleSyntax.expectedAt(text, text.length()).keywords())
                .contains("every", "snapshot", "when")
                .doesNotContain("where", "select");
    }

    @Test
    void everyExampleInTheCatalogIsSound() {
        for (Catalog.Kind kind : Catalog.Kind.values()) {
            assertThat(Catalog.entries(kind)).isNotEmpty().allSatisfy(entry -> {
                String statement = switch (kind) {
                    case WINDOW -> "select * from %s";
                    case GROUPING -> "select count(*) from Trade %s";
                    case TIMER -> "select * from pattern [%s]";
                    case ANNOTATION -> "%s select * from Trade";
                    default -> statementAround(entry.name());
                };

                assertThat(entry.example()).contains(entry.name());
                assertThat(Analyses.analyze(statement.formatted(entry.example()))
                                .diagnostics())
                        .isEmpty();
            });
        }
    }

    private static String statementAround(String function) {
        String sketch = "create table Words (seen countMinSketch()); ";
        return switch (function) {
            case "countMinSketch" -> "create table Words (seen %s)";
            case "countMinSketchAdd" -> sketch + "into table Words select %s as seen from Trade";
            case "grouping", "grouping_id" -> "select %s from Trade#length(9) group by cube(symbol, qty)";
            default -> sketch + "select %s from Trade#length(9)";
        };
    }

    private static Analysis analyze(String marked) {
        return Analyses.analyze(marked.replace("|", ""));
    }

    private static int cursor(String marked) {
        return Analyses.PRELUDE.length() + marked.indexOf('|');
    }
}
