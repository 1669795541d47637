package dev.weir.epn.syntax;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weir.epl.Diagnostic;
import dev.weir.epn.syntax.NetworkSyntax.End;
import dev.weir.epn.syntax.NetworkSyntax.Name;
import dev.weir.epn.syntax.NetworkSyntax.Node;
import dev.weir.epn.syntax.NetworkSyntax.Setting;
import dev.weir.epn.syntax.NetworkSyntax.Wire;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkSyntaxTest {
    static final String EVERYTHING = """
            // A comment
            network Signals(stateLimit = 512 MB)
            properties "site.properties"

            adapter feed: tcp(port = 9_011, format = binary, host = "${HOST:localhost}") emits StockTick, a.channel.B
            export channel ticks(capacity = 4096) /* queued */
            import channel up: `my-orders`.paid emits Paid
            processor rules: "signals.epl"(partitions = 2) with (symbols = ["A", 'B\\n'], 1 = -2.5)
            pojo `pojo`: signals.network.AlertCounter

            feed -> ticks -> rules
            rules[big_move, @Tag(name = "x")] -> `pojo`
            budget feed -> `pojo`: p99.9 < 200 us
            """;

    @Test
    void readsEveryKindOfDeclaration() {
        NetworkSyntax syntax = NetworkSyntax.parse(EVERYTHING);

        assertThat(syntax.errors()).isEmpty();
        assertThat(syntax.nodes())
                .extracting(Node::kind, node -> node.name().text(), Node::exported, Node::isImported)
                .containsExactly(
                        tuple(NodeKind.ADAPTER, "feed", false, false),
                        tuple(NodeKind.CHANNEL, "ticks", true, false),
                        tuple(NodeKind.CHANNEL, "up", false, true),
                        tuple(NodeKind.PROCESSOR, "rules", false, false),
                        tuple(NodeKind.POJO, "pojo", false, false));
        assertThat(syntax.nodes().getFirst().emits())
                .extracting(Name::text)
                .containsExactly("StockTick", "a.channel.B");
        assertThat(requireNonNull(syntax.nodes().getFirst().settings()).entries())
                .extracting(setting -> setting.value().text())
                .containsExactly("9011", "binary", "${HOST:localhost}");
        assertThat(requireNonNull(syntax.nodes().get(3).parameters()).entries())
                .extracting(
                        setting -> setting.key().text(),
                        setting -> setting.value().text())
                .containsExactly(tuple("symbols", "A,B\n"), tuple("1", "-2.5"));
        assertThat(syntax.budgets().getFirst().percentile().text()).isEqualTo("p99.9");
        assertThat(syntax.budgets().getFirst().limit().text()).isEqualTo("200 us");
    }

    @Test
    void givesEveryPartItsRange() {
        NetworkSyntax syntax = NetworkSyntax.parse(EVERYTHING);
        Node channel = syntax.nodes().get(1);
        Setting capacity = channel.setting("capacity").orElseThrow();
        Wire wire = syntax.wires().get(1);
        End end = wire.ends().getFirst();

        assertThat(Stream.of(
                                channel.range(),
                                requireNonNull(channel.settings()).range(),
                                capacity.range(),
                                capacity.value().range(),
                                syntax.nodes().get(4).range(),
                                requireNonNull(syntax.nodes().get(2).target()).range(),
                                wire.range(),
                                requireNonNull(end.brackets()),
                                end.selectors().get(1).range(),
                                end.selectors().get(1).name().range())
                        .map(range -> range.in(EVERYTHING)))
                .containsExactly(
                        "export channel ticks(capacity = 4096)",
                        "(capacity = 4096)",
                        "capacity = 4096",
                        "4096",
                        "pojo `pojo`: signals.network.AlertCounter",
                        "`my-orders`.paid",
                        "rules[big_move, @Tag(name = \"x\")] -> `pojo`",
                        "[big_move, @Tag(name = \"x\")]",
                        "@Tag(name = \"x\")",
                        "Tag");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                    adapter a tcp          | 11 | Unexpected 'tcp'. Write: adapter name: kind(setting = value) emits Type
                    channel c(capacity = ) | 22 | Unexpected ')'. Write: channel name(setting = value)
                    channel c(capacity = 1 | 22 | Something is missing after '1'. Write: channel name(setting = value)
                    channel with           | 9  | Unexpected keyword 'with'; as a name it needs backticks. Write: channel name(setting = value)
                    a ->                   | 3  | Something is missing after '->'. Write: from -> to
                    processor p: "a.epl    | 14 | This string is never closed. End it with ".
                    channel c /* open      | 11 | This comment is never closed. End it with */.
                    chanel c               | 1  | Unexpected 'chanel'. A line starts with adapter, channel, processor or pojo, or is a connection such as a -> b.
                    channel c;             | 10 | Unexpected ';'. Write: channel name(setting = value)
                    pojo p: P(a = [[[[[[[[[[[[[[[[[ | 31 | Lists can be nested at most 16 deep.
                    """)
    void explainsSyntaxErrors(String text, int column, String message) {
        assertThat(NetworkSyntax.parse(text).errors())
                .extracting(Diagnostic::code, Diagnostic::column, Diagnostic::message)
                .containsExactly(tuple("NETWORK_SYNTAX", column, message));
    }

    @Test
    void keepsAMistakeToItsOwnDeclaration() {
        NetworkSyntax syntax = NetworkSyntax.parse("adapter a: tcp(port =\nchannel b\nadapter c:\na -> b\n");

        assertThat(syntax.errors()).extracting(Diagnostic::line).containsExactly(1, 3);
        assertThat(syntax.nodes()).extracting(node -> node.name().text()).containsExactly("a", "b", "c");
        assertThat(syntax.wires()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\uFEFFchannel a\r\n",
                "channel a channel b a -> b",
                "a\n-> b ->\nc",
                "adapter a: tcp(\nchannel = 1,\n)\nemits\nA,\nB"
            })
    void acceptsAnyLayout(String text) {
        assertThat(NetworkSyntax.parse(text).errors()).isEmpty();
    }

    @Test
    void quotesWhatItCanReadBack() {
        String text = "C:\\new \"folder\"\n";
        Node node = NetworkSyntax.parse("processor " + Quoting.name("with") + ": " + Quoting.string(text))
                .nodes()
                .getFirst();

        assertThat(node.name().text()).isEqualTo("with");
        assertThat(requireNonNull(node.target()).text()).isEqualTo(text);
    }
}
