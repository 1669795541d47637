package dev.weir.adapters.file;

import static dev.weir.project.TestFiles.write;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.network.NetworkTestBase;
import dev.weir.network.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FileAdapterTest extends NetworkTestBase {
    private void read(Path file, String settings) {
        network.deploy(
                "adapter feed: file(path = \"%s\"%s) emits Tick\npojo sink: Sink\nfeed -> sink"
                        .formatted(file, settings),
                "");
    }

    private void awaitNumbers(Long... numbers) {
        Await.equal(() -> network.column("n"), List.of(numbers));
    }

    @Test
    void readsAFileOnceWithItsOptions() {
        String rows = LongStream.range(1000, 2000)
                .mapToObj(n -> "k;1." + String.valueOf(n).substring(1) + "\n")
                .collect(Collectors.joining());

        read(write(folder, "in.csv", "KEY;N\n" + rows), ", decimal = comma");

        Await.value(() -> network.node("feed").detail(), detail -> detail.endsWith("to its end"));
        assertThat(network.column("n"))
                .isEqualTo(LongStream.range(1000, 2000).boxed().toList());
    }

    @Test
    void aBadRecordIsADeadLetterAndTheRestFlowOn() {
        Path file = write(folder, "in.jsonl", "{\"n\":1}\n{\"n\":\"many\"}\n{\"n\n{\"n\":2}\n");

        network.deploy(
                "adapter feed: file(path = \"%s\") emits Tick, DeadLetter\npojo sink: Sink\nfeed -> sink"
                        .formatted(file),
                "create schema DeadLetter(reason string, text string, bytes byte[]);");

        Await.equal(network.kept::size, 4);
        assertThat(network.kept.get(1).getString("reason")).isEqualTo(file + ":2: key 'n': 'many' is not a number.");
        assertThat(network.kept.get(1).getString("text")).isEqualTo("{\"n\":\"many\"}");
        assertThat(network.kept.get(2).toMap()).containsEntry("bytes", List.of((byte) '{', (byte) '"', (byte) 'n'));
        assertThat(network.kept.get(3).getLong("n")).isEqualTo(2);
    }

    @Test
    void followsAFileThatAppearsGrowsAndIsRotatedEitherWay() throws IOException {
        Path log = folder.resolve("log.csv");
        read(log, ", follow = true");

        Files.writeString(log, "key,n\na,1\na,2");
        awaitNumbers(1L);
        Files.writeString(log, "0\n", APPEND);
        awaitNumbers(1L, 20L);

        Path old = Files.move(log, folder.resolve("log.csv.1"));
        Files.createFile(log);
        Files.writeString(old, "a,3\n", APPEND);
        Files.writeString(log, "n,key\n4,b\n", APPEND);
        awaitNumbers(1L, 20L, 3L, 4L);

        Files.writeString(log, "key,n\nlonger than before,5\n");
        awaitNumbers(1L, 20L, 3L, 4L, 5L);
    }

    @Test
    void followsFromTheEndButKnowsTheHeader() throws IOException {
        Path log = write(folder, "log.csv", "n,key\n1,a\n2,a\n");
        read(log, ", follow = true, from = end");

        Files.writeString(log, "3,a\n", APPEND);

        awaitNumbers(3L);
    }

    @Test
    void replaysNoFasterThanAMultipleOfTheRecordedPaceAndStopsMidWait() {
        long startNs = System.nanoTime();

        read(write(folder, "in.csv", "n\n0\n30000\n999999999999\n"), ", speed = 100, timeField = \"n\"");

        awaitNumbers(0L, 30_000L);
        assertThat(Duration.ofNanos(System.nanoTime() - startNs)).isGreaterThanOrEqualTo(Duration.ofMillis(300));
        network.close();
        assertThat(network.kept).hasSize(2);
    }

    @Test
    void whatCannotWorkFailsTheDeployment() {
        Path file = write(folder, "in.csv", "n\n1\n");

        assertThatThrownBy(() -> read(folder.resolve("missing.csv"), "")).hasMessageContaining("follow = true");
        assertThatThrownBy(() -> read(file, ", speed = 2")).hasMessageContaining("needs 'timeField'");
        assertThatThrownBy(() -> read(file, ", zone = \"Mars\"")).hasMessageContaining("zone must be a time zone");
    }

    @Test
    void writesCsvAndJsonLinesAndAppendsAfterAnUnfinishedLine() {
        Path csv = folder.resolve("new/out.csv");
        Path jsonLines = write(folder, "out.jsonl", "{\"cut");
        network.deploy(FEED + """
                adapter a: file(path = "%s")
                adapter b: file(path = "%s")
                feed -> a
                feed -> b""".formatted(csv, jsonLines), "");

        network.application.send("Tick", List.of(Map.of("key", "=1+1", "n", -1)));

        assertThat(csv).hasContent("key,n\n'=1+1,-1\n");
        assertThat(jsonLines).hasContent("{\"cut\n{\"key\":\"=1+1\",\"n\":-1}\n");
    }

    @Test
    void aTableWithOtherColumnsIsNotAppendedTo() {
        Path csv = write(folder, "out.csv", "key,n,more\n");
        String wiring = FEED + "adapter out: file(path = \"%s\"%s)\nfeed -> out";

        assertThatThrownBy(() -> network.deploy(wiring.formatted(csv, ""), "")).hasMessageContaining("other columns");
        assertThat(csv).hasContent("key,n,more\n");

        network.deploy(wiring.formatted(csv, ", append = false"), "");
        assertThat(csv).hasContent("key,n\n");
    }

    @Test
    void aDeploymentThatFailsEmptiesNoFile() {
        Path csv = write(folder, "out.csv", "from before\n");
        String wiring = FEED + "adapter out: file(path = \"%s\", append = false%s)\nfeed -> out";
        Runnable fullDisk = () -> {
            throw new IllegalStateException("The disk is full.");
        };

        Release first = network.compile(wiring.formatted(csv, ""), "");
        assertThatThrownBy(() -> network.application.deploy(first, fullDisk)).hasMessage("The disk is full.");
        assertThat(csv).hasContent("from before\n");

        network.deploy(wiring.formatted(csv, ""), "");
        network.application.send("Tick", List.of(Map.of("key", "a", "n", 1)));
        Release second = network.compile(wiring.formatted(csv, ", format = csv"), "");
        assertThatThrownBy(() -> network.application.deploy(second, fullDisk)).hasMessage("The disk is full.");
        network.application.send("Tick", List.of(Map.of("key", "b", "n", 2)));

        assertThat(csv).hasContent("key,n\na,1\nb,2\n");
    }
}
