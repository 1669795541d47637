package dev.weir.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Jvm;
import dev.weir.cli.Cli;
import dev.weir.client.LocalServer;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that start a server in a process of its own. */
class ServerProcessTest {
    @TempDir
    Path folder;

    @Test
    void theDemoRunsTheWholeLoopAndLeavesNothingRunning() {
        List<ProcessHandle> before = ProcessHandle.current().children().toList();
        Cli demo = Cli.weir("demo", "--seconds", 0.5, "--rate", 20_000);
        assertThat(demo.status()).as(demo.err()).isZero();
        assertThat(demo.out())
                .containsPattern("big_move_[A-Z]{3} +[\\d.]+ +moved [+-]\\d")
                .containsPattern("20,000 ticks in .* They raised [\\d,]+ alerts \\([34]\\.\\d%\\)")
                .containsPattern("feed -> alerts +[\\d,]+( +[\\d.]+ [num]?s){6}\n +from when due")
                .containsPattern("feed .*\n +ticks .*\n( +rules\\[\\w+] .*\n)+ +alerts ");
        assertThat(ProcessHandle.current().children().filter(child -> !before.contains(child)))
                .isEmpty();
    }

    @Test
    void theServerAnnouncesItselfAndComesBackAfterBeingKilled() throws Exception {
        Path home = folder.resolve("home");
        Path rules = Files.writeString(folder.resolve("echo.epl"), "create schema Tick(n long); select * from Tick;");
        Process process = Jvm.with(
                        "-cp",
                        System.getProperty("weir.plugins") + File.separator + "*",
                        "dev.weir.cli.Main",
                        "server",
                        "--port",
                        "0",
                        "--home",
                        home.toString())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        LocalServer local = new LocalServer(home);
        try {
            String ready = process.inputReader().readLine();
            assertThat(ready).isEqualTo("ready on " + local.find().orElseThrow().url());
            assertThat(home.resolve("server.json")).content().contains("\"pid\":" + process.pid());
            assertThat(Cli.weir("deploy", rules, "--home", home).status()).isZero();
            assertThat(folder.resolve("errors")).content().contains("echo: version 1 runs");
            process.destroyForcibly().waitFor();
            assertThat(local.find()).isEmpty();

            assertThat(Cli.weir("deploy", rules, "--start", "--home", home).out())
                    .startsWith("deployed echo, version 2");
            assertThat(Cli.weir("stop", "--home", home).out()).isEqualTo("stopped\n");
            assertThat(home.resolve("server.json")).doesNotExist();
        } finally {
            process.destroyForcibly().waitFor();
            local.stop();
        }
    }
}
