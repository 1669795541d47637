package dev.weir.cli.files;

import static dev.weir.cli.Cli.weir;
import static dev.weir.cli.Cli.weirReading;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.Cli;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    private static final String SCHEMA = "create schema Reading(at long, value double);\n";
    private static final String READINGS = "AT,Value\n1970-01-01 00:00:01,1\n1970-01-01 00:00:03,2.5\n";

    @TempDir
    Path folder;

    private Cli run(String rules, String readings, Object... options) {
        Path file = write(folder, "rules.epl", SCHEMA + rules);
        String input = "Reading=" + write(folder, "in.csv", readings);
        return weir(Stream.concat(Stream.of("run", file, "--input", input), Stream.of(options))
                .toArray());
    }

    @Test
    void printsTheFinalSelectsAsJsonLines() {
        Cli run = run("""
                @name('hidden') insert into Doubled select value * 2 as twice from Reading;
                @name('last') select irstream twice from Doubled#lastevent""", READINGS, "--time-field", "at");

        assertThat(run).isEqualTo(new Cli(0, """
                {"statement":"last","stream":"insert","time":1000,"row":{"twice":2.0}}
                {"statement":"last","stream":"insert","time":3000,"row":{"twice":5.0}}
                {"statement":"last","stream":"remove","time":3000,"row":{"twice":2.0}}
                """, ""));
    }

    @Test
    void onlyPicksStatementsAndCsvHoldsThemAll() {
        String rules = """
                @name('a') insert into A select value from Reading(value > 2);
                @name('b') select '=1' as time from A;
                @name('c') select * from A""";

        assertThat(run(rules, READINGS, "--only", "a,b", "--format", "csv").lines())
                .containsExactly("statement,stream,weir_time,value,time", "a,insert,0,2.5,", "b,insert,0,,'=1");
        assertThat(run(rules, READINGS, "--only", "d").err()).contains("Choose from a, b and c");
    }

    @Test
    void aTableIsAlignedAndShowsNoControlCharacter() {
        Cli run = weirReading(
                "{\"name\":\"a\\u001b[2J\",\"n\":100}\n{\"n\":2}\n",
                "run",
                "-e",
                "@name('all') select * from T",
                "--input",
                "T=-",
                "--format",
                "table");

        assertThat(run.out()).isEqualTo("""
                statement  name        n
                all        a\\x1b[2J  100
                all        null        2
                """);
    }

    @Test
    void severalInputsAreMergedByTimeAfterThoseWithNone() {
        Path speeds = write(folder, "speeds.jsonl", "{\"at\":2000,\"kmh\":90}\n{\"at\":4000,\"kmh\":80}\n");
        Path names = write(folder, "names.csv", "name\nA7\n");

        Cli run = run(
                "@name('j') select name, value, kmh from Road#lastevent, Reading#lastevent, Speed#lastevent",
                READINGS,
                "Speed=" + speeds,
                "--input",
                "Road=" + names,
                "--time-field",
                "at",
                "--format",
                "csv");

        assertThat(run.lines())
                .endsWith("j,insert,2000,A7,1.0,90", "j,insert,3000,A7,2.5,90", "j,insert,4000,A7,2.5,80");
        assertThat(run.err()).isEqualTo("note: Road has no property 'at', so its events go first.\n");
    }

    @Test
    void aLateEventIsProcessedAtTheCurrentTimeAndCounted() {
        Cli run = run("select value from Reading", READINGS + "1970-01-01 00:00:02,7\n", "--time-field", "at");

        assertThat(run.lines().getLast()).endsWith("\"time\":3000,\"row\":{\"value\":7.0}}");
        assertThat(run.err()).contains("1 late event,", "up to 1s", "in.csv:4").doesNotContain("sort");
        assertThat(run("select value from Reading", "at\n3\n2\n1\n", "--time-field", "at")
                        .err())
                .contains("sort the input by time");
    }

    @Test
    void maxDelayPutsEventsInOrderAndLeavesOutLaterOnes() {
        String rules = "select at, sum(value) as total from Reading#time(25 msec)";
        String shuffled = "at,value\n20,2\n10,1\n40,4\n30,3\n29,9\n50,5\n";

        Cli run = run(rules, shuffled, "--time-field", "at", "--max-delay", "10ms");

        assertThat(run.lines())
                .hasSize(5)
                .isEqualTo(run(rules, "at,value\n10,1\n20,2\n30,3\n40,4\n50,5\n", "--time-field", "at")
                        .lines());
        assertThat(run.err()).contains("left out 1 late event", "in.csv:6", "--only late");
        assertThat(run(
                                rules,
                                shuffled,
                                "--time-field",
                                "at",
                                "--max-delay",
                                "10ms",
                                "--only",
                                "late",
                                "--format",
                                "csv")
                        .lines())
                .containsExactly("statement,stream,time,at,value", "late,insert,29,29,9.0");
        assertThat(run(rules, "at,value\n", "--time-field", "at", "--max-delay", "1s"))
                .isEqualTo(new Cli(0, "", ""));
        assertThat(run(rules, shuffled, "--max-delay", "1s").err()).contains("needs --time-field");
    }

    @Test
    void theClockStaysAtTheLastEventUnlessRunOn() {
        String batch = "select sum(value) as total from Reading#time_batch(1 min)";

        Cli stopped = run(batch, READINGS, "--time-field", "at");

        assertThat(stopped.out()).isEmpty();
        assertThat(stopped.err()).contains("still pending", "--until");
        for (String until : new String[] {"+1m", "+0.5m30s", "1970-01-01T00:01:01"}) {
            assertThat(run(batch, READINGS, "--time-field", "at", "--until", until)
                            .lines())
                    .singleElement()
                    .asString()
                    .endsWith("\"time\":61000,\"row\":{\"total\":3.5}}");
        }
    }

    @Test
    void aBatchThatLacksEventsIsNoted() {
        assertThat(run("@name('b') select * from Reading#length_batch(3)", READINGS)
                        .err())
                .startsWith("note: 'b' has a batch still pending")
                .endsWith("It holds 2.\n");
        assertThat(run("select * from Reading#length_batch(2)", READINGS).err()).isEmpty();
    }

    @Test
    void rulesThatUseTimeAreWarnedOfAStoppedClock() {
        assertThat(run("select * from Reading#time(1 sec)", READINGS).err()).contains("warning", "--time-field");
        assertThat(run("select * from Reading#ext_timed(at, 1 sec)", READINGS).err())
                .isEmpty();
    }

    @Test
    void zonesAndUnitsOfTheTimeField() {
        String rules = "select at from Reading";

        assertThat(run(rules, READINGS, "--zone", "-01:00").out()).contains("{\"at\":3601000}");
        assertThat(run(rules, "at\n1700000000\n", "--time-field", "at").err()).contains("--time-unit s");
        assertThat(run(rules, "at\n1700000000\n", "--time-field", "at", "--time-unit", "s")
                        .out())
                .contains("\"time\":1700000000000,");
    }

    @Test
    void aBadRowStopsTheRunOrIsSkipped() {
        String readings = READINGS + "4000,hot\n,5\n6000,6\n";

        Cli stopped = run("select value from Reading", readings);
        Cli skipped = run("select value from Reading", readings, "--on-error", "skip", "--time-field", "at");

        assertThat(stopped.status()).isEqualTo(1);
        assertThat(stopped.lines()).hasSize(2);
        assertThat(stopped.err()).contains("in.csv:4: column 2, 'Value': 'hot' is not a number.", "--on-error skip");
        assertThat(skipped.status()).isZero();
        assertThat(skipped.lines()).hasSize(3);
        assertThat(skipped.err()).contains("in.csv:5: the time field 'at' has no value", "skipped 2 rows");
    }

    @Test
    void aStatementThatFailsNamesTheRowAndShowsATraceOnlyOnRequest() {
        String rules = "@name('bad') select cast(cast(value, string) || 'x', int) from Reading";

        assertThat(run(rules, READINGS).err())
                .contains("in.csv:2: Statement 'bad'")
                .doesNotContain("\tat ");
        assertThat(run(rules, READINGS, "--debug").err()).contains("\tat ");
        assertThat(run(rules, READINGS, "--on-error", "skip").err()).contains("failed 2 times");
    }

    @Test
    void parametersComeFromTheCommandLine() {
        String rules = "select value from Reading(value > ?:least and at in (?:times))";

        assertThat(run(rules, READINGS, "--param", "least=1", "--param", "times=1000,3000")
                        .lines())
                .hasSize(1);
        assertThat(run("select * from Reading(value > ?)", READINGS, "--param", "1=0.5")
                        .lines())
                .hasSize(2);
        assertThat(run(rules, READINGS, "--param", "lest=1").err()).contains("no such parameter", "least and times");
        assertThat(run(rules, READINGS).status()).isEqualTo(1);
    }

    @Test
    void anInferredSchemaTakesTheRulesSpellingAndReachesIntoNestedObjects() {
        Path quakes = write(folder, "quakes.json", """
                {"type": "FeatureCollection", "features": [
                  {"ID": "a", "properties": {"mag": 2, "time": 1000}, "geometry": {"coordinates": [1.5, 2]}},
                  {"ID": "b", "properties": {"mag": 4.5, "time": 2000}, "geometry": {"coordinates": [3, 4]}}]}""");

        Cli run = weir(
                "run",
                "-e",
                "select id, geometry.coordinates[0] as x from Q(properties.mag > 4)",
                "--input",
                "Q=" + quakes,
                "--time-field",
                "properties.time");

        assertThat(run.out()).endsWith("\"time\":2000,\"row\":{\"id\":\"b\",\"x\":3.0}}\n");
    }

    @Test
    void thePrintedSchemaReadsItsOwnFile() {
        Path file = write(folder, "my_orders.jsonl", "{\"order\":1,\"größe\":2,\"lines\":[{\"unit price\":2.5}]}\n");

        Cli schema = weir("schema", file);
        Cli run = weir("run", "-e", schema.out() + "select * from MyOrders", "--input", "MyOrders=" + file);

        assertThat(schema.out()).isEqualTo("""
                create schema MyOrders_lines(unit_price double);
                create schema MyOrders(`order` long, größe long, lines MyOrders_lines[]);
                """);
        assertThat(run.out()).contains("{\"order\":1,\"größe\":2,\"lines\":[{\"unit_price\":2.5}]}");
    }

    @Test
    void wrongUsageIsStatusTwoAndSaysWhatToWrite() {
        String all = "select * from Reading";

        assertThat(Stream.of(
                        run(all, READINGS, "--input", "data.csv"),
                        run(all, READINGS, "--input", "Reding=-"),
                        run(all, READINGS, "--input", "Reading=missing.csv"),
                        run(all, READINGS, "--time-field", "when"),
                        run(all, READINGS, "--until", "later"),
                        run(all, READINGS, "--zone", "Mars"),
                        weir("run", "-e", all)))
                .allMatch(run -> run.status() == 2 && run.out().isEmpty())
                .extracting(run -> run.err().lines().findFirst().orElseThrow())
                .containsExactly(
                        "weir: --input needs an event type and a file, as in --input Data=data.csv.",
                        "weir: --input Reding: the rules do not use that event type. They have Reading.",
                        "weir: missing.csv: no such file or folder.",
                        "weir: --time-field when: no input has such a property. Reading has [at long, value double].",
                        "weir: --until must be a distance such as +1h, +90s or +1d12h, or a time such as"
                                + " 2026-01-31T18:00, not 'later'.",
                        "weir: --zone must be a time zone such as Europe/Berlin or +02:00, not 'Mars'.",
                        "weir: give the events with --input TYPE=FILE.");
    }
}
