package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.syntax.ModuleSyntax;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Wide texts are accepted; deep or explosive ones get a refusal, and never a stack overflow. */
class LimitsTest {
    static Stream<String> wide() {
        return Stream.of(
                "select * from Trade(" + repeat(5_000, "qty = %d", " or ") + ")",
                "select * from Trade where " + repeat(5_000, "qty != %d", " and "),
                "select * from Trade(qty in (" + repeat(5_000, "%d", ", ") + "))",
                "select " + repeat(2_000, "symbol", " || ") + " from Trade",
                "select case " + repeat(2_000, "when qty = %d then 1", " ") + " end from Trade",
                "select " + repeat(200, "qty", " + ") + " from Trade",
                "select * from pattern [" + repeat(1_000, "Trade(qty = %d)", " or ") + "]",
                "select " + "(".repeat(ModuleSyntax.MAX_NESTING) + "qty" + ")".repeat(ModuleSyntax.MAX_NESTING)
                        + " from Trade");
    }

    static Stream<String> tooComplex() {
        int deep = 20_000;
        return Stream.of(
                "select " + "(".repeat(ModuleSyntax.MAX_NESTING + 1) + "qty" + ")".repeat(ModuleSyntax.MAX_NESTING + 1)
                        + " from Trade",
                "select " + "(".repeat(deep),
                "select " + "not ".repeat(deep) + "true from Trade",
                "select " + "- ".repeat(deep) + "qty from Trade",
                "select " + "case when ".repeat(deep),
                "select * from pattern [" + "every [2] ".repeat(deep) + "Trade]",
                "select * from pattern [" + "every-distinct(a) ".repeat(deep) + "Trade]",
                "create schema X(a " + "List<".repeat(deep),
                "select " + repeat(2_000, "qty", " + ") + " from Trade",
                "select symbol" + ".trim()".repeat(2_000) + " from Trade",
                "expression twice { x => x + x } select " + "twice(".repeat(40) + "qty" + ")".repeat(40)
                        + " as n from Trade",
                "create schema S0(a int); "
                        + IntStream.range(0, 40)
                                .mapToObj(i -> "create schema S%d(a S%d, b S%2$d);".formatted(i + 1, i))
                                .collect(Collectors.joining()),
                "create expression e0 { 1 }; "
                        + IntStream.range(0, 30)
                                .mapToObj(i -> "create expression e%d { e%d + e%2$d };".formatted(i + 1, i))
                                .collect(Collectors.joining())
                        + "select e30 from Trade");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("wide")
    void isAccepted(String epl) {
        assertThat(Analyses.analyze(epl).diagnostics()).isEmpty();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooComplex")
    void isRefused(String epl) {
        assertThat(Analyses.codes(Analyses.analyze(epl))).containsExactly("TOO_COMPLEX");
    }

    private static String repeat(int count, String format, String separator) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining(separator));
    }
}
