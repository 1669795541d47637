package dev.weir.flink;

import static dev.weir.cli.Cli.weir;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code weir run --flink local}, which starts a JVM for each run. */
class CommandLineTest {
    static final List<String> GREETINGS = List.of("text", "Hello ANN 1", "Hello BO 1", "Hello ANN 2");

    private static final String QUICK_START = "--flink-option=env.java.opts.all=-XX:TieredStopAtLevel=1 -Dname=Ann";

    @TempDir
    private Path folder;

    /** A project with an event class, a function and a POJO, and beside it its input. */
    static Path greetings(Path folder) throws IOException {
        Files.writeString(folder.resolve("in.csv"), "time,name\n1,ann\n2,bo\n3,ann\n");
        return Projects.write(
                folder.resolve("greetings"),
                Map.of(
                        "greetings.epn",
                        """
                        adapter in: file(path = "in.csv") emits Visit
                        processor rules: "rules.epl"(timeField = time)
                        pojo greeter: hello.Greeter(word = "Hello") emits Greeting
                        adapter out: file(path = "out.csv")
                        in -> rules -> greeter -> out
                        """,
                        "rules.epl",
                        """
                        import hello.*;
                        create schema Visit as hello.Visit;
                        create schema Greeting(text string);
                        @name('visits') select Greeter.loud(name) as name, count(*) as n from Visit#length(9) group by name;
                        """,
                        "src/hello/Visit.java",
                        """
                        package hello;
                        public record Visit(long time, String name) {}
                        """,
                        "src/hello/Greeter.java",
                        """
                        package hello;
                        public class Greeter {
                            public record Count(String name, long n) {}
                            private final dev.weir.api.pojo.Emitter out;
                            private final String word;
                            public Greeter(dev.weir.api.pojo.Emitter out, String word) {
                                this.out = out;
                                this.word = word;
                            }
                            public static String loud(String name) {
                                return name.toUpperCase(java.util.Locale.ROOT);
                            }
                            public void onCount(Count count) {
                                out.emit(java.util.Map.of("text", word + " " + count.name() + " " + count.n()));
                            }
                            public void stop() {
                                System.out.println("Tschüss " + System.getProperty("name"));
                            }
                        }
                        """));
    }

    @Test
    void rulesPrintWhatTheyPrintWithoutFlink() throws IOException {
        Path project = greetings(folder);
        Files.writeString(project.resolve("more.epl"), """
                @name('sums') select irstream Greeter.loud(name) as who, count(*) as n from Visit#time(5 msec) group by name;
                @name('fails') select name.substring(3) as rest from Visit;
                @name('batch') select count(*) as n from Visit#groupwin(name)#length_batch(2) group by name;
                """);
        Files.writeString(folder.resolve("in.csv"), "time,name\n1,ann\n9,bo\n8,ann\nx,y\n12,carl\n2,dee\n");
        List<Object> arguments = new ArrayList<>(List.of("run", project.resolve("more.epl"), "--on-error", "skip"));
        arguments.addAll(
                List.of("-i", "Visit=" + folder.resolve("in.csv"), "--time-field", "time", "--max-delay", "2ms"));
        Cli plain = weir(arguments.toArray());
        arguments.addAll(List.of("--flink", "local", "--parallelism", 3, QUICK_START));

        Cli onFlink = weir(arguments.toArray());

        assertThat(plain.out().lines()).hasSizeGreaterThan(8);
        assertThat(plain.err()).contains("'fails'", "left out 1 late event", "timer still pending", "It holds");
        assertThat(onFlink.out()).as(onFlink.err()).isEqualTo(plain.out());
        assertThat(onFlink.err().lines())
                .containsExactlyInAnyOrderElementsOf(plain.err().lines().toList());
        assertThat(onFlink.status()).isZero();
    }

    @Test
    void aProjectRunsUntilItsInputsEnd() throws IOException {
        Cli run = weir("run", greetings(folder), "--flink", "local", "--data", folder, QUICK_START);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out().lines()).containsExactly("Tschüss Ann");
        assertThat(run.err().lines()).containsExactly("running greetings on a local Flink until its inputs end");
        assertThat(Projects.linesIn(folder.resolve("out.csv"))).isEqualTo(GREETINGS);
    }

    @Test
    void aFailedJobGivesItsCause() throws IOException {
        Cli run =
                weir("run", greetings(folder), "--flink", "local", "--data", folder.resolve("elsewhere"), QUICK_START);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("elsewhere/in.csv does not exist").doesNotContain("\tat ");
    }
}
