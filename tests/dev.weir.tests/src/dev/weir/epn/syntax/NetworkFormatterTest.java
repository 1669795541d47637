package dev.weir.epn.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.format.TextEdit;
import org.junit.jupiter.api.Test;

class NetworkFormatterTest {
    private static String format(String text) {
        return TextEdit.apply(text, NetworkFormatter.format(text));
    }

    @Test
    void leavesAFormattedNetworkAlone() {
        assertThat(NetworkFormatter.format(NetworkSyntaxTest.EVERYTHING)).isEmpty();
    }

    @Test
    void evensOutSpacesAndKeepsComments() {
        assertThat(format("\n  adapter a :tcp ( port=1 ,b=[ 1,2 ] )emits T   // in\n\n\n\n  // out\na [ T ]->b"))
                .isEqualTo("adapter a: tcp(port = 1, b = [1, 2]) emits T // in\n\n// out\na[T] -> b\n");
    }

    @Test
    void putsSettingsOnTheirOwnLinesAroundAComment() {
        assertThat(format("adapter a: tcp(port = 1, // the feed's\r\nformat = binary) emits T"))
                .isEqualTo("adapter a: tcp(\r\n    port = 1, // the feed's\r\n    format = binary\r\n) emits T\r\n");
    }

    @Test
    void leavesAFaultyDeclarationAsItIs() {
        assertThat(format("channel  a (  \nchannel  b")).isEqualTo("channel  a (\nchannel b\n");
    }

    @Test
    void changesOnlyWhiteSpaceAndSettlesOnEveryPrefix() {
        for (int length = 0; length <= NetworkSyntaxTest.EVERYTHING.length(); length++) {
            String text = NetworkSyntaxTest.EVERYTHING.substring(0, length);
            String formatted = format(text);
            assertThat(formatted).isEqualToIgnoringWhitespace(text);
            assertThat(format(formatted)).isEqualTo(formatted);
        }
    }
}
