package dev.weir.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.server.home.ServerLog;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackgroundTest {
    @Test
    void aRepeatedTaskThatFailsIsLoggedAndNotEnded(@TempDir Path folder) throws IOException {
        try (ServerLog log = new ServerLog(folder.resolve("server.log"))) {
            Runnable failing = () -> {
                throw new OutOfMemoryError("Java heap space");
            };

            Background.surviving("inspect", failing, log).run();

            assertThat(log.recent()).singleElement().asString().contains("Cannot inspect", "Java heap space");
        }
    }
}
