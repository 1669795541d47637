package dev.weir.engine;

import static dev.weir.engine.Running.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
    private static final String TEXT = "create schema T(s string);";

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEventThatFailsLeavesTheTotalRight(boolean rewrites) {
        var rules = new Running(TEXT + "@name('out') select sum(cast(s, int)) from T#length(2);", rewrites);
        rules.send("T", "1");
        rules.send("T", "2");
        rules.send("T", "oops");
        assertThat(rules.failures)
                .singleElement()
                .satisfies(failure -> assertThat(failure.getMessage())
                        .contains("Statement 'out'", "T{s=oops}", "The text 'oops' cannot be cast to int"));
        assertThat(rules.send("T", "4")).isEqualTo(row(4));
        assertThat(rules.send("T", "8")).isEqualTo(row(12));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStackOverflowLeavesTheTotalRight(boolean rewrites) {
        var rules = new Running(
                TEXT + "@name('out') select sum(s.replaceAll('(a|b)+', '').length()) from T#length(2);", rewrites);
        rules.send("T", "x");
        rules.send("T", "xx");

        assertThat(rules.send("T", "ab".repeat(100_000))).isEqualTo(row(2));
        assertThat(rules.send("T", "xxxx")).isEqualTo(row(4));
        assertThat(rules.send("T", "x")).isEqualTo(row(5));
        assertThat(rules.failures).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update istream T set s = s.replaceAll('(a|b)+', '');",
                "create context C partition by s from T(s.replaceAll('(a|b)+', '') = 'x'); context C select * from T;"
            })
    void aStackOverflowBeforeTheStatementsRunStopsNoOther(String failing) {
        var rules = new Running(TEXT + failing + "@name('out') select s.length() from T;");
        rules.send("T", "x");

        assertThat(rules.send("T", "ab".repeat(100_000))).isEqualTo(row(200_000));
        assertThat(rules.failures).isNotEmpty();
    }

    @Test
    void aListenerThatThrowsStopsNoOther() {
        var rules = new Running(TEXT + "@name('first') select * from T; @name('out') select * from T;");
        rules.engine.addListener("first", row -> {
            throw new IllegalStateException("broken");
        });
        assertThat(rules.send("T", "a")).isEqualTo(row("a"));
        assertThat(rules.failures).extracting(StatementFailure::statement).containsExactly("first");
    }

    @Test
    void aRegularExpressionThatExplodesIsGivenUp() {
        var rules = new Running(TEXT + "@name('out') select * from T(s regexp 'x|(.*a){20}');");
        assertThat(rules.send("T", "a".repeat(60) + "!")).isEmpty();
        assertThat(rules.failures)
                .singleElement()
                .satisfies(failure -> assertThat(failure.getMessage()).contains("takes too many steps"));
        assertThat(rules.send("T", "x")).hasSize(1);
    }

    @Test
    void likeDoesNotExplode() {
        var rules = new Running(TEXT + "@name('out') select s like '" + "%a".repeat(50) + "' from T;");
        assertThat(rules.send("T", "a".repeat(2000) + "!")).isEqualTo(row(false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@name('loop') insert into T select s from T;",
                "create window W#length(1) as T; insert into W select * from T; @name('loop') insert into W select * from W;"
            })
    void aStatementThatFeedsItselfIsStopped(String loop) {
        var rules = new Running(TEXT + loop);
        rules.send("T", "a");
        assertThat(rules.failures).singleElement().satisfies(failure -> {
            assertThat(failure.statement()).isEqualTo("loop");
            assertThat(failure.stopped()).isTrue();
        });
        assertThat(rules.status("loop").enabled()).isFalse();
    }

    @Test
    void aLargeBatchIsNoLoop() {
        var rules =
                new Running(TEXT + "insert into U select * from T#length_batch(5000); @name('out') select * from U;");
        IntStream.range(1, 5000).forEach(i -> rules.send("T", "a"));
        assertThat(rules.send("T", "a")).hasSize(5000);
    }

    @Test
    void thousandsOfAlternativesCompile() {
        String any = IntStream.range(0, 3000)
                .mapToObj(i -> "s || '!' = '" + i + "!'")
                .collect(Collectors.joining(" or "));
        var rules = new Running(TEXT + "@name('out') select s from T where " + any);
        assertThat(rules.send("T", "2999")).isEqualTo(row("2999"));
        assertThat(rules.send("T", "3000")).isEmpty();
    }

    @Test
    void aWideEventKeepsEachNull() {
        String columns = IntStream.range(0, 70).mapToObj(i -> "c" + i + " int").collect(Collectors.joining(", "));
        var rules = new Running("create schema W(" + columns
                + "); @name('out') select prev(c0), prev(c32), prev(c33), prev(c69) from W#length(2);");
        rules.send(
                "W",
                IntStream.range(0, 70).mapToObj(i -> i % 32 == 0 ? null : i).toArray());
        assertThat(rules.send("W")).isEqualTo(row(null, null, 33, 69));
    }
}
