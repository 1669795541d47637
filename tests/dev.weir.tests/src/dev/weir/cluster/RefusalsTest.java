package dev.weir.cluster;

import static dev.weir.cli.Cli.weir;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the command line refuses before it starts or reaches any Flink. */
class RefusalsTest {
    @TempDir
    private Path project;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            adapter in: tcp(port = 9011) emits T; RULES; in -> rules                               | in: the tcp adapter cannot go back to a checkpoint
            IN; RULES; adapter out: http(url = "http://127.0.0.1/"); in -> rules -> out            | out: the http adapter cannot go back to a checkpoint
            adapter in: file(path = "a", follow = true) emits T; RULES; in -> rules                | in: Flink reads a file once
            IN; adapter out: file(path = "b", append = false); in -> out                           | out: Flink only ever adds files
            IN; export channel all; in -> all                                                      | all: only a server exports
            IN; RULES; channel back(capacity = 8); in -> rules -> back -> rules                    | this closes a cycle
            RULES                                                                                  | rules: no adapter feeds it
            IN; RULES; processor timed: "rules.epl"(timeField = time); in -> rules; in -> timed    | in: its events get one time, but rules and timed differ
            IN; RULES; processor timed: "rules.epl"(timeField = time); in -> rules -> timed        | timed: it runs in event time, but the events of in are on the wall clock
            pojo made: Maker emits T; RULES; made -> rules                                         | made: a POJO that is a source
            IN; pojo needy: Needy; in -> needy                                                     | needy: Flink has no OSGi services. Create the Runnable
            adapter raw: file(path = "a") emits Raw; pojo made: Maker emits T; processor timed: "rules.epl"(timeField = time); raw -> made -> timed | raw: events get their time where they are read
            """)
    void aNetworkIsRefusedWithTheReason(String network, String reason) throws IOException {
        write(network);

        Cli run = weir("package", project, "--flink", "-o", project.resolve("job.jar"));

        assertThat(run.err()).contains("cannot run on Flink.", reason);
        assertThat(run.status()).isEqualTo(1);
        assertThat(project.resolve("job.jar")).doesNotExist();
    }

    @Test
    void errorsInTheRulesComeWithTheirPlace() throws IOException {
        write("IN; RULES; in -> rules");
        Files.writeString(project.resolve("rules.epl"), "create schema T(time long);\nselect tim from T;");

        Cli run = weir("package", project, "--flink");

        assertThat(run.err()).contains("rules.epl:2:8: error UNKNOWN_PROPERTY");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            run PROJECT --parallelism 3                                | need --flink
            run PROJECT --flink http://127.0.0.1:8081                  | use 'weir deploy --flink URL'
            deploy PROJECT --flink local                               | use 'weir run PROJECT --flink local'
            deploy PROJECT --flink http://127.0.0.1:1 --parallelism 0  | --parallelism must be from 1 to 128
            deploy PROJECT --flink http://127.0.0.1:1 --start          | are for a server
            deploy PROJECT --savepoint /tmp/s                          | --savepoint needs --flink
            package PROJECT --flink                                    | is not a project with an .epn file
            """)
    void wrongUsageNamesTheWayOut(String command, String advice) {
        Cli run = weir((Object[]) command.replace("PROJECT", project.toString()).split(" "));

        assertThat(run.err()).contains(advice);
        assertThat(run.status()).isEqualTo(2);
    }

    private void write(String network) throws IOException {
        Files.writeString(
                project.resolve("test.epn"),
                network.replace("IN", "adapter in: file(path = \"a\") emits T")
                        .replace("RULES", "processor rules: \"rules.epl\"")
                        .replace("; ", "\n"));
        Files.writeString(
                project.resolve("rules.epl"),
                "create schema T(time long); create schema Raw(line string); select * from T;");
        if (network.contains("pojo")) {
            Path sources = Files.createDirectory(project.resolve("src"));
            Files.writeString(sources.resolve("Maker.java"), """
                    public class Maker { public Maker(dev.weir.api.pojo.Emitter out) {} public void onEvent(dev.weir.api.Row row) {} }
                    """);
            Files.writeString(sources.resolve("Needy.java"), """
                    public class Needy { public Needy(Runnable service) {} public void onEvent(dev.weir.api.Row row) {} }
                    """);
        }
    }
}
