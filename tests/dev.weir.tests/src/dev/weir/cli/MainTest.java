package dev.weir.cli;

import static dev.weir.cli.Cli.weir;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;

class MainTest {
    @Test
    void everyCommandIsListedAndHasHelpWithAnExample() {
        String overview = weir("--help").out();
        assertThat(overview).contains("Usage: weir");
        for (Class<? extends WeirCommand> type : Commands.all()) {
            String name = type.getAnnotation(Command.class).name();
            Cli help = weir(name, "--help");

            assertThat(overview).contains("  " + name + " ");
            assertThat(help.status()).as(name).isZero();
            assertThat(help.out()).containsPattern("(?s)Examples?:.*weir " + name);
        }
    }

    @Test
    void noCommandIsWrongUsage() {
        Cli run = weir();

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("Usage: weir");
    }

    @Test
    void anUnknownCommandIsWrongUsage() {
        Cli run = weir("chekc");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("there is no command 'chekc'", "weir --help");
    }

    @Test
    void printsItsVersion() {
        assertThat(weir("--version").out()).startsWith("weir 0.");
    }

    @Test
    void refusesNumbersOutOfRange() {
        assertThat(Cli.weir("test", "--timeout", "0").err()).contains("--timeout must be at least 1 second.");
        assertThat(Cli.weir("server", "--listen", "127.0.0.1:99999", "--keystore", "none.p12")
                        .err())
                .contains("--listen takes an address and a port");
    }

    @Test
    void keepsAnEventsControlCharactersFromTheTerminal() {
        assertThat(Printable.lines("a\u001b[2J\n\tat b").lines()).containsExactly("a\\x1b[2J", "    at b");
    }
}
