package dev.weir.server.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {
    @TempDir
    Path folder;

    @Test
    void aLogIsRenamedAtItsLimitAndFiveEarlierOnesAreKept() throws IOException {
        try (LogFile log = new LogFile(folder.resolve("a.log"))) {
            for (int line = 1; line <= 7; line++) {
                log.append(line + "x".repeat(6 << 20));
            }
        }
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("a.log", "a.log.1", "a.log.2", "a.log.3", "a.log.4", "a.log.5");
        assertThat(Files.readString(folder.resolve("a.log.5")).charAt(0)).isEqualTo('2');
    }

    @Test
    void aMissingFilePushesNoOlderOneOut() throws IOException {
        Files.writeString(folder.resolve("a.log.4"), "old");
        try (LogFile log = new LogFile(folder.resolve("a.log"))) {
            Files.delete(folder.resolve("a.log"));
            log.append("x".repeat(11 << 20));
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.log", "a.log.4");
    }

    @Test
    void aFailureIsReportedOnceAndWithoutTheLockThatPrintingThreadsWaitFor() throws IOException {
        Files.createDirectories(folder.resolve("a.log.4/in-the-way"));
        Files.createDirectories(folder.resolve("a.log.5/in-the-way"));
        List<Boolean> heldTheLock = new ArrayList<>();
        PrintStream standardError = System.err;
        try (LogFile log = new LogFile(folder.resolve("a.log"))) {
            System.setErr(new PrintStream(OutputStream.nullOutputStream()) {
                @Override
                public void println(String line) {
                    if (line.contains(folder.toString())) {
                        heldTheLock.add(Thread.holdsLock(log));
                    }
                }
            });
            log.append("x".repeat(11 << 20));
            log.append("x");
        } finally {
            System.setErr(standardError);
        }
        assertThat(heldTheLock).containsExactly(false);
    }

    @Test
    void textFromAnEventCannotPassForAnEntryOrSteerATerminal() throws IOException {
        try (ServerLog log = new ServerLog(folder.resolve("server.log"))) {
            log.info("shop", "bad\r\n2026-01-01 INFO forged\033[2J");
        }
        assertThat(Files.readAllLines(folder.resolve("server.log")))
                .hasSize(2)
                .endsWith("    2026-01-01 INFO forged?[2J");
    }
}
