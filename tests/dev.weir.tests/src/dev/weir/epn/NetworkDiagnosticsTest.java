package dev.weir.epn;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.Severity;
import dev.weir.plan.Explain;
import dev.weir.project.TestFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NetworkDiagnosticsTest {
    private static @Nullable NetworkFixture project;

    @BeforeAll
    static void createProject(@TempDir Path folder) {
        project = new NetworkFixture(folder);
    }

    /** Each case is what follows a valid network, with the underlined text in «», then the code and the message. */
    static Stream<String> faults() {
        return Stream.of("""
                channel «(»
                NETWORK_SYNTAX Unexpected '('. Write: channel name(setting = value)

                network A
                network «B»
                SEVERAL_NETWORKS A file holds one network. Remove this line.

                channel «feed»
                DUPLICATE_NODE There is already a node named 'feed'. Rename one of them.

                feed -> «rulse»
                UNKNOWN_NODE No node is named 'rulse'. Did you mean 'rules'?

                adapter a: «tpc» rules -> a
                UNKNOWN_ADAPTER No adapter of the kind 'tpc' is installed. Did you mean 'tcp'?

                processor «p»: "lookup.epl" feed -> p -> out
                UNKNOWN_DATABASE The rules of p look rows up in 'db', which the network lacks. Give the project's .epn file the line: adapter db: jdbc

                pojo p: «Sink» rules -> p
                UNKNOWN_POJO The project has no class Sink. Did you mean 'app.Sink'?

                pojo p: «app.Sink.Base» rules -> p
                INVALID_POJO app.Sink$Base must be a public class that is not abstract.

                processor p: «"rule.epl"»
                MISSING_FILE The project has no file 'rule.epl'. Did you mean 'rules.epl'?

                properties «"../site.properties"»
                MISSING_FILE '../site.properties' is not a path inside the project, so it would not be deployed. Move the file in.

                import channel c: «paid» emits Tick c -> out
                INVALID_IMPORT Name the application and its channel, as in orders.paid.

                adapter a: tcp(port = 2) emits «Tik» a -> out
                UNKNOWN_EMITTED_TYPE No event type is named 'Tik'. Did you mean 'Tick'?

                adapter «a»: tcp(port = 2) a -> rules
                MISSING_EMITS Say which events a sends: end its declaration with emits and their type.

                adapter a: tcp(«prot» = 2) rules -> a
                UNKNOWN_SETTING a has no setting 'prot'. Did you mean 'port'?

                processor p: "limit.epl" with (symbols = ["A"], «other» = 1)
                UNKNOWN_SETTING limit.epl has no parameter 'other'. Choose from symbols.

                adapter a: tcp(port = 2, «port» = 3) rules -> a
                DUPLICATE_SETTING 'port' is set twice. Remove one.

                pojo «p»: app.Sink rules -> p
                MISSING_SETTING p needs the setting 'every'.

                export channel c(«threads» = 2)
                MISSING_SETTING 'threads' needs the setting 'capacity' too.

                processor p: "rules.epl"(«partitions» = 2)
                MISSING_SETTING 'partitions' needs the setting 'partitionBy' too.

                pojo p: app.Sink(every = «often») rules -> p
                INVALID_SETTING 'every' must be a whole number.

                export channel c(capacity = «0»)
                INVALID_SETTING 'capacity' must be between 1 and 16777216.

                export channel c(capacity = «[1]»)
                INVALID_SETTING 'capacity' must be a whole number, not a list.

                export channel c(capacity = 1, whenFull = «drop»)
                INVALID_SETTING 'whenFull' must be one of: block, dropOldest, dropNewest.

                export channel c(capacity = «"${SIZE}"»)
                INVALID_SETTING 'capacity' must be written out. Only the settings of adapters and POJOs can use ${…}.

                export channel c(stream = «"a/b"»)
                INVALID_SETTING A stream's name has up to 80 ASCII letters, digits and _ . -, and begins with a letter or digit.

                export channel c(«keepFor» = 1 day)
                MISSING_SETTING 'keepFor' needs the setting 'stream' too.

                export channel c(stream = s, keepFor = «0 sec»)
                INVALID_SETTING 'keepFor' must be 1 ms or more. Leave it out for the default.

                export channel c(stream = s, keepAtMost = «5»)
                INVALID_SETTING 'keepAtMost' must be a size in KB, MB or GB, such as 512 MB.

                network A(stateLimit = «5»)
                INVALID_SETTING 'stateLimit' must be a size in KB, MB or GB, such as 512 MB.

                rules[«bug»] -> out
                UNKNOWN_OUTPUT rules has no statement or stream named 'bug'. Did you mean 'big'?

                processor p: "stock.epl" p[«fill»] -> out
                UNKNOWN_OUTPUT 'fill' puts out no rows. Add a select, and connect that.

                rules[@«Alert»] -> out
                UNKNOWN_OUTPUT No statement of rules has the annotation @Alert. Choose from Tag.

                rules[«@Tag(value = oil)»] -> out
                UNKNOWN_OUTPUT No @Tag in rules has these values. Change or remove them.

                feed[«News»] -> out
                UNKNOWN_OUTPUT feed sends no events of the type 'News'. Choose from Tick.

                feed -> out«[Tick]»
                UNKNOWN_OUTPUT Brackets pick what a node sends, so they go before the arrow.

                pojo p: app.Sink(every = 1) «p» -> out
                CANNOT_SEND p cannot send events. Give its constructor an Emitter parameter.

                export channel c «out» -> c
                CANNOT_SEND out is an output, so it cannot send events too. Declare a second adapter.

                rules -> «feed»
                CANNOT_RECEIVE feed is an input, so it cannot receive events too. Declare a second adapter.

                import channel c: other.c emits Tick rules -> «c»
                CANNOT_RECEIVE c is fed by another application, so nothing here can send to it.

                pojo p: app.Sink(every = 1) rules[Cheap] -> «p»
                TYPE_NOT_ACCEPTED p has no method that accepts Cheap. Add one such as: public void onEvent(Row event)

                processor p: "wide.epl" rules[big] -> «p»
                TYPE_NOT_ACCEPTED p does not read big. Declare it in wide.epl: create schema big(symbol string, price double)

                processor p: "wide.epl" rules[Cheap] -> «p»
                TYPE_NOT_ACCEPTED p declares Cheap with venue string, but the Cheap that arrives lacks it. Make the two agree.

                channel c(capacity = 9, partitionBy = venue) feed -> «c»
                TYPE_NOT_ACCEPTED c has partitionBy = venue, but Tick has no such property. It has: symbol, price.

                pojo p: app.Sink.Relay emits Tick rules -> «p -> rules»
                SYNCHRONOUS_CYCLE p -> rules closes a cycle with no queue. Put a channel with a capacity in the cycle.

                channel c(capacity = 9) «c -> c»
                SYNCHRONOUS_CYCLE c -> c closes a cycle of channels alone, which no event would ever leave. Remove a connection.

                «rules[big] -> out»
                DUPLICATE_CONNECTION rules already sends these events to out, and sends each only once. Remove this connection.

                budget out -> «feed»: p99 < 1 ms
                INVALID_BUDGET No path leads from out to feed. Connect them, or remove the budget.

                budget feed -> out: «mean» < 1 ms
                INVALID_BUDGET Write a percentile such as p50, p99 or p99.9, or max.

                budget feed -> out: p99 < «1 parsec»
                INVALID_BUDGET Write a duration such as 200 us or 5 ms.

                channel «c»
                UNCONNECTED_NODE c is not connected to anything. Connect it with ->, or remove it.

                processor p: "wide.epl" «p -> out»
                NOTHING_FLOWS p has no select without insert into, so it sends nothing. Add one, or name a statement in brackets.

                processor p: "rules.epl"(timeField = price) feed -> «p»
                TYPE_NOT_ACCEPTED p takes its time from price, but that is double in Tick. Make it a long.

                processor p: "total.epl"(partitions = 2, «partitionBy = symbol»)
                UNSAFE_PARTITIONS Partitions may change the results of 'total' (total.epl:1): it aggregates, and no property in its group by is a key for the whole statement. Move that statement to a processor without partitions.

                properties «"site.conf"»
                FILE_NOT_DEPLOYED 'site.conf' would not be deployed. Give a module the ending .epl and a properties file .properties, outside tests, bin, target, hidden folders and other projects.

                network N(durable = true)
                channel c(«capacity» = 8, whenFull = dropOldest) feed -> c -> out
                QUEUE_IGNORED A durable application ignores the capacity and whenFull of c: it runs on one thread, holds its sources back and drops nothing. Remove these settings.

                pojo p: app.Sink(every = 1, password = «hunter2») rules -> p
                SECRET_IN_FILE 'password' is a secret. Write "${NAME}" to read it from the environment or a properties file.
                """.split("\n\n"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void reportsCodePositionAndWording(String example) {
        List<String> lines = example.lines().toList();
        String marked =
                NetworkFixture.NODES + "feed -> rules -> out\n" + String.join("\n", lines.subList(0, lines.size() - 1));
        String[] expected = lines.getLast().split(" ", 2);

        NetworkAnalysis analysis = requireNonNull(project).analyze(marked.replaceAll("[«»]", ""));

        assertThat(analysis.diagnostics())
                .extracting(Diagnostic::code, Diagnostic::range, Diagnostic::message)
                .containsExactly(
                        tuple(expected[0], Range.between(marked.indexOf('«'), marked.indexOf('»') - 1), expected[1]));
        assertThat(analysis.plan().isPresent())
                .isEqualTo(NetworkCode.valueOf(expected[0]).severity() != Severity.ERROR);
    }

    @Test
    void everyCodeHasACase() {
        assertThat(faults().map(example ->
                        NetworkCode.valueOf(example.lines().toList().getLast().split(" ")[0])))
                .contains(NetworkCode.values());
    }

    @Test
    void aParameterWithoutAValueIsTheModulesError() {
        assertThat(requireNonNull(project).analyze("processor p: \"limit.epl\"").diagnostics())
                .extracting(Diagnostic::file, Diagnostic::line, Diagnostic::code)
                .containsExactly(tuple("limit.epl", 2, "MISSING_PARAMETER"));
    }

    @Test
    void aParameterInAnotherFilesExpressionNeedsAValueToo(@TempDir Path folder) {
        TestFiles.write(folder, "shared.epl", "create expression least { ?:least:int }");
        TestFiles.write(folder, "big.epl", "create schema T(qty int); select * from T(qty > least)");
        TestFiles.write(folder, "app.epn", "processor big: 'big.epl'");
        assertThat(Networks.compile(folder).diagnostics())
                .extracting(Diagnostic::code)
                .containsExactly("MISSING_PARAMETER");

        TestFiles.write(folder, "app.epn", "processor big: 'big.epl' with (least = 50)");
        NetworkAnalysis bound = Networks.compile(folder);

        assertThat(bound.diagnostics()).isEmpty();
        assertThat(Explain.of(bound.node("big").orElseThrow().module().orElseThrow()))
                .contains("T(qty > 50)");
    }

    @Test
    void refusesASecondNetworkFile(@TempDir Path folder) {
        TestFiles.write(folder, "a.epn", "");
        TestFiles.write(folder, "b.epn", "");

        assertThat(Networks.compile(folder).diagnostics())
                .extracting(Diagnostic::toString)
                .containsExactly("a.epn:1:1: error SEVERAL_NETWORKS: A project has one network, and this one also has"
                        + " b.epn. Merge them, or move one to a folder of its own.");
    }
}
