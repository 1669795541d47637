package dev.weir.adapters.file;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.Checkout;
import dev.weir.journal.SimulatedDisk;
import dev.weir.network.DurableTestBase;
import dev.weir.network.TestNetwork;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that a durable application reads and writes exactly once. */
class DurableFileTest extends DurableTestBase {
    private static final String NUMBERS = "select n from Tick;";

    private Path out() {
        return folder.resolve("out.csv");
    }

    private Path progress() {
        return folder.resolve(".out.csv.weir");
    }

    private String writing(String settings) {
        return HEADER + TestNetwork.FEED + """
                processor rules: "rules.epl"
                adapter out: file(path = "%s"%s)
                feed -> rules -> out
                """.formatted(out(), settings);
    }

    private void read(Path file, String settings) {
        network.deploy(
                HEADER
                        + "adapter feed: file(path = \"%s\"%s) emits Tick\npojo sink: Sink\nfeed -> sink"
                                .formatted(file, settings),
                "");
    }

    private void awaitNumbers(Long... numbers) {
        Await.value(delivered::size, size -> size >= numbers.length);
        assertThat(delivered("n")).containsExactly(numbers);
    }

    /** Sends 1 to 3 and crashes, with the file holding this and its progress as it was before any event. */
    private void crashLeaving(String content) throws IOException {
        List<SimulatedDisk> beforeDelivery = new CopyOnWriteArrayList<>();
        script("copy", (event, origin, emitter) -> beforeDelivery.add(disk.copy()));
        network.deploy(writing("") + "pojo sink: Sink(script = copy)\nfeed -> sink", NUMBERS);
        String atStart = Files.readString(progress());
        network.send(1, 2, 3);
        end(running -> beforeDelivery.getFirst());
        Files.writeString(progress(), atStart);
        Files.writeString(out(), content);
    }

    @ParameterizedTest(name = "{index}")
    @ValueSource(strings = {"n\n", "n\n1\n2", "n\n1\n2\n3\n", "n\n1\n\0\0003\n\0\0\0\0"})
    void writesEachLineOnceWhateverACrashLeft(String left) throws IOException {
        crashLeaving(left);
        network.recover();
        network.send(4);
        assertThat(out()).hasContent("n\n1\n2\n3\n4\n");
    }

    @Test
    void leavesAloneTheLinesThatAreThere() throws IOException {
        crashLeaving("n\n1\n2\n3\n");
        FileTime before = FileTime.fromMillis(1_000);
        Files.setLastModifiedTime(out(), before);
        network.recover();
        Await.until(() -> TestFiles.read(progress()).contains("sequence=3"));
        assertThat(Files.getLastModifiedTime(out())).isEqualTo(before);
    }

    @Test
    void keepsWhatOthersAddedWhileItWasStopped() throws IOException {
        network.deploy(writing(""), NUMBERS);
        network.send(1);
        end(running -> running);
        Files.writeString(out(), "99", APPEND);
        network.recover();
        network.send(2);
        assertThat(out()).hasContent("n\n1\n99\n2\n");
    }

    @Test
    void startsAnewWhenTheFileHasBeenMovedAway() throws IOException {
        network.deploy(writing(""), NUMBERS);
        network.send(1);
        end(running -> running);
        Files.move(out(), folder.resolve("old.csv"));
        network.recover();
        network.send(2);
        assertThat(out()).hasContent("n\n2\n");
    }

    @Test
    void overwritesOnlyWhatWasThereBeforeItsJournal() throws IOException {
        Files.writeString(out(), "something else\n");
        network.deploy(writing(", append = false"), NUMBERS);
        network.send(1);
        restart();
        network.send(2);
        assertThat(out()).hasContent("n\n1\n2\n");
    }

    @Test
    void aDeploymentThatFailsEmptiesNoFile() throws IOException {
        Files.writeString(out(), "something else\n");
        String unwritable = "adapter other: file(path = \"%s\")\nrules -> other".formatted(folder);

        assertThatThrownBy(() -> network.deploy(writing(", append = false") + unwritable, NUMBERS))
                .hasMessageContaining("Cannot start other");

        assertThat(out()).hasContent("something else\n");
        assertThat(progress()).doesNotExist();
    }

    @Test
    void goesOnThroughARedeploymentThatRenewsTheAdapter() {
        network.deploy(writing(""), NUMBERS);
        network.send(1);
        network.deploy(writing(", format = csv"), NUMBERS);
        network.send(2);
        crash();
        network.send(3);
        assertThat(out()).hasContent("n\n1\n2\n3\n");
    }

    @Test
    void losesNoNewLineWhenTheJournalIsOlderThanTheFile() {
        network.deploy(writing(""), NUMBERS);
        network.send(1);
        SimulatedDisk backup = disk.copy();
        network.send(2, 3);
        end(running -> backup);
        network.recover();
        network.send(4);
        assertThat(warnings()).contains("out holds events up to number 3, but the journal knows of only 1");
        crash();
        network.send(5);
        assertThat(out()).hasContent("n\n1\n2\n3\n4\n5\n");
        assertThat(journal().sequences()).containsEntry("out", 5L);
    }

    @Test
    void refusesASecondAdapterOnOneFile() {
        String twice = writing("") + "adapter again: file(path = \"%s\")\nrules -> again".formatted(out());
        assertThatThrownBy(() -> network.deploy(twice, NUMBERS))
                .hasMessageContaining("another adapter writes " + out());
    }

    @Test
    void format1OfTheProgressOpens() throws IOException {
        Path stored = Checkout.resource("durable/format-1/out.csv");
        Progress progress = Progress.of(stored).orElseThrow();
        assertThat(progress.sequence()).isEqualTo(2);
        try (RandomAccessFile file = new RandomAccessFile(stored.toFile(), "r")) {
            assertThat(progress.describes(file)).isTrue();
        }
    }

    @Test
    void readsOnFromWhereItWasWithoutRepeatingABadRecord() throws IOException {
        Path log = Files.writeString(folder.resolve("log.jsonl"), "{\"n\":1}\n{\"n\n{\"n\":\"x\"}\n{\"n\":2}\n");
        read(log, ", follow = true");
        awaitNumbers(1L, 2L);
        end(SimulatedDisk::kill);
        Files.writeString(log, "{\"n\":3}\n", APPEND);
        network.recover();
        awaitNumbers(1L, 2L, 3L);
        assertThat(network.node("feed").errors()).isZero();
    }

    @Test
    void readsAFileOnlyOnce() throws IOException {
        read(Files.writeString(folder.resolve("in.json"), "[{\"n\":1}, {\"n\":2}]"), "");
        awaitNumbers(1L, 2L);
        crash();
        Await.value(() -> network.node("feed").detail(), detail -> detail.endsWith("to its end"));
        network.send(9);
        awaitNumbers(1L, 2L, 9L);
    }

    @Test
    void readsAFileFromItsStartThatWasRotatedMeanwhile() throws IOException {
        Path log = Files.writeString(folder.resolve("log.csv"), "key,n\na,1\na,2\n");
        read(log, ", follow = true");
        awaitNumbers(1L, 2L);
        end(SimulatedDisk::kill);
        Files.writeString(log, "key,n\na,3\na,4\na,5\n");
        network.recover();
        awaitNumbers(1L, 2L, 3L, 4L, 5L);
    }

    @Test
    void passesOverOnlyWhatTheFileHeldAtTheFirstStart() throws IOException {
        Path log = Files.writeString(folder.resolve("log.csv"), "key,n\na,1\n");
        read(log, ", follow = true, from = end");
        Await.until(() -> journal().nextRecord() >= 3);
        end(SimulatedDisk::kill);
        Files.writeString(log, "a,2\n", APPEND);
        network.recover();
        awaitNumbers(2L);
    }
}
