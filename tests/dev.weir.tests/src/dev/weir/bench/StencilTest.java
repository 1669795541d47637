package dev.weir.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StencilTest {
    private static final List<String> KEYS = List.of("A", "B");

    @Test
    void onlyStatementsWithADollarAreRepeated() {
        assertThat(Stencil.stamp(
                        "create schema T(k string); /* $; */ select * from T; select ';' from T(k = '$');", KEYS))
                .isEqualTo("create schema T(k string); /* $; */ select * from T;"
                        + " select ';' from T(k = 'A'); select ';' from T(k = 'B');");
    }

    @Test
    void namesStayUnique() {
        assertThat(Stencil.stamp("@Name('x') select '$';@name(\"$y\") select '$';", KEYS))
                .isEqualTo("@Name('x_A') select 'A';@Name('x_B') select 'B';"
                        + "@name(\"Ay\") select 'A';@name(\"By\") select 'B';");
    }

    @Test
    void theLastStatementNeedsNoSemicolon() {
        assertThat(Stencil.stamp("select '$' // it's last", KEYS))
                .isEqualTo("select 'A' // it's last\n;select 'B' // it's last\n;");
    }
}
