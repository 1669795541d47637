package dev.weir.ide.design.edit;

import static dev.weir.ide.design.edit.Drafts.draft;
import static dev.weir.ide.design.edit.Drafts.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.ide.design.LinkId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a semicolon stands for a line break. */
class WireEditsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    channel a;channel b;          | channel a;channel b;;a -> b;
                    x -> y // why;;// the end;    | x -> y // why;a -> b;;// the end;
                    '  x -> y'                    | '  x -> y;  a -> b'
                    x -> y /* one;two */;         | x -> y /* one;two */;a -> b;
                    """)
    void connectsBelowTheLastConnection(String before, String after) {
        assertThat(shown(WireEdits.connect(draft(before), new LinkId("a", "b"))))
                .isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    x -> y;a -> b;y -> z;         | x -> y;y -> z;
                    a -> b -> c;                  | b -> c;
                    x -> a[big] -> b;             | x -> a;
                    x -> a[big] -> b[up] -> y;    | x -> a;b[up] -> y;
                    a[one] -> b;a[two] -> b;x->y  | x->y
                    a -> b // why;                | // why;
                    x -> a /* why */ -> b;        | x -> a /* why */;
                    """)
    void disconnectsAndSplitsChains(String before, String after) {
        assertThat(shown(WireEdits.disconnect(draft(before), new LinkId("a", "b")::equals)))
                .isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    a[big]  ->  b // why          | a | c | a[big]  ->  c // why
                    a[big]  ->  b                 | c | b | c  ->  b
                    a[big] -> b -> y              | a | c | b -> y;a[big] -> c
                    x -> a[big] -> b              | c | b | x -> a;c -> b
                    """)
    void movesAnEndInPlaceWhereItCan(String before, String from, String to, String after) {
        assertThat(shown(WireEdits.reconnect(draft(before), new LinkId("a", "b"), new LinkId(from, to))))
                .isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    x -> a[big] -> b -> y         | x -> a[big] -> q -> b -> y
                    a[one] -> b;a[two] -> b       | a[one] -> q -> b;a[two] -> q
                    """)
    void insertsANode(String before, String after) {
        assertThat(shown(WireEdits.insert(draft(before), new LinkId("a", "b"), "q")))
                .isEqualTo(after);
    }

    @Test
    void setsAndClearsWhatIsPicked() {
        var link = new LinkId("a", "b");
        Draft picked = WireEdits.select(draft("x -> a -> b"), link, List.of("big", "@Alert"));

        assertThat(picked.text()).isEqualTo("x -> a[big, @Alert] -> b");
        assertThat(WireEdits.select(picked, link, List.of()).text()).isEqualTo("x -> a -> b");
    }

    @Test
    void keepsWindowsLineBreaks() {
        assertThat(WireEdits.connect(Draft.of("x -> y\r\n"), new LinkId("a", "channel"))
                        .text())
                .isEqualTo("x -> y\r\na -> `channel`\r\n");
    }

    @Test
    void refusesASecondConnection() {
        assertThatThrownBy(() -> WireEdits.connect(draft("a[big] -> b"), new LinkId("a", "b")))
                .hasMessage("'a' is already connected to 'b'.");
    }

    @Test
    void neverEditsWhatDoesNotParse() {
        assertThatThrownBy(() -> draft("a -> "))
                .isInstanceOf(EditRefused.class)
                .hasMessage("The source has a syntax error. Fix it on the Source page first.");
    }
}
