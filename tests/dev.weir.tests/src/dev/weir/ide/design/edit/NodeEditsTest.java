package dev.weir.ide.design.edit;

import static dev.weir.ide.design.edit.Drafts.draft;
import static dev.weir.ide.design.edit.Drafts.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a semicolon stands for a line break. */
class NodeEditsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''                               | channel n;
                    // licence                       | // licence;channel n;
                    network N;                       | network N;;channel n;
                    channel a // why;;a -> b;        | channel a // why;channel n;;a -> b;
                    """)
    void declaresBelowTheLastNode(String before, String after) {
        assertThat(shown(NodeEdits.declare(draft(before), List.of("channel n"))))
                .isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    channel x;// about a;channel a // more;// about b;channel b; | channel x;// about b;channel b;
                    channel x;// channels;channel a;channel b;                   | channel x;// channels;channel b;
                    // licence;channel a;                                        | // licence;
                    channel a channel b // about b;                              | channel b // about b;
                    channel a;x -> a -> y -> z;budget x -> a: p99 < 1 ms;        | y -> z;
                    """)
    void deletesANodeWithWhatIsItsOwn(String before, String after) {
        assertThat(shown(NodeEdits.delete(draft(before), Set.of("a")))).isEqualTo(after);
    }

    @Test
    void renamesEveryMentionAndNothingElse() {
        Draft before = draft("pojo a: a.A(a = a) // a;x[a] -> a;budget x -> a: p99 < 1 ms");

        assertThat(shown(NodeEdits.rename(before, "a", "my sink")))
                .isEqualTo("pojo `my sink`: a.A(a = a) // a;x[a] -> `my sink`;budget x -> `my sink`: p99 < 1 ms");
    }

    @Test
    void refusesANameThatIsTakenOrCannotBeWritten() {
        Draft before = draft("channel a;channel b");

        assertThatThrownBy(() -> NodeEdits.rename(before, "a", "b")).hasMessage("There is already a node named 'b'.");
        assertThatThrownBy(() -> NodeEdits.rename(before, "a", "x` channel `y"))
                .hasMessage("A name cannot be empty, or hold a backtick or a line break.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    adapter a: tcp emits T                 | adapter a: tcp(k = 2) emits T
                    channel a()                            | channel a(k = 2)
                    channel a(k  =  1 /* why */)           | channel a(k  =  2 /* why */)
                    channel a(j = 1)                       | channel a(j = 1, k = 2)
                    channel a(;  j = 1 // why;)            | channel a(;  j = 1, // why;  k = 2;)
                    channel a(;  j = 1, // why;)           | channel a(;  j = 1, // why;  k = 2,;)
                    """)
    void setsASettingInTheListsOwnStyle(String before, String after) {
        assertThat(shown(SettingEdits.SETTINGS.set(draft(before), "a", "k", "2")))
                .isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    adapter a: tcp(k = 1) emits T          | adapter a: tcp emits T
                    channel a(k = 1, j = 2)                | channel a(j = 2)
                    channel a(j = 2, k = 1)                | channel a(j = 2)
                    channel a(;  k = 1,;  j = 2;)          | channel a(;  j = 2;)
                    channel a(;  j = 2, // why;  k = 1;)   | channel a(;  j = 2 // why;)
                    """)
    void removesASetting(String before, String after) {
        assertThat(shown(SettingEdits.SETTINGS.unset(draft(before), "a", "k"))).isEqualTo(after);
    }

    @Test
    void setsAndRemovesParameters() {
        Draft plain = draft("processor p: \"p.epl\"(partitions = 2)");
        Draft bound = SettingEdits.PARAMETERS.set(plain, "p", "1", Names.value("A \"B\""));

        assertThat(bound.text()).isEqualTo("processor p: \"p.epl\"(partitions = 2) with (1 = \"A \\\"B\\\"\")");
        assertThat(SettingEdits.PARAMETERS.unset(bound, "p", "1").text()).isEqualTo(plain.text());
    }

    @Test
    void changesWhatANodeEmits() {
        Draft plain = draft("adapter a: tcp(port = 1) // why");
        Draft emitting = NodeEdits.emit(plain, "a", List.of("A", "b.B"));

        assertThat(emitting.text()).isEqualTo("adapter a: tcp(port = 1) emits A, b.B // why");
        assertThat(NodeEdits.emit(emitting, "a", List.of()).text()).isEqualTo(plain.text());
    }

    @Test
    void pastesACopyUnderFreeNamesWithItsInnerConnections() {
        Draft network = draft("channel x;// about a;channel a(capacity = 8) // more;;channel b2;;x -> a[T] -> b2;");
        String clip = Clips.copy(network, Set.of("a", "b2"));

        Clips.Pasted pasted = Clips.paste(network, clip);

        assertThat(pasted.names()).isEqualTo(Map.of("a", "a2", "b2", "b3"));
        assertThat(shown(pasted.draft()))
                .isEqualTo("channel x;// about a;channel a(capacity = 8) // more;;channel b2;"
                        + "// about a;channel a2(capacity = 8) // more;channel b3;;x -> a[T] -> b2;a2[T] -> b3;");
    }

    @Test
    void refusesToPasteOtherText() {
        assertThatThrownBy(() -> Clips.paste(draft(""), "Dear all,"))
                .hasMessageStartingWith("The clipboard holds no nodes.");
    }
}
