package dev.weir.network;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an application that is stopped afterwards. */
public abstract class NetworkTestBase {
    public static final String FEED = TestNetwork.FEED;

    /** From the feed through the rules to a POJO that keeps what it gets. */
    protected static final String STRAIGHT = FEED + """
            processor rules: "rules.epl"
            pojo sink: Sink
            feed -> rules -> sink
            """;

    @TempDir
    protected Path folder;

    protected TestNetwork network;

    protected NetworkTestBase() {}

    @BeforeEach
    final void createNetwork() {
        network = new TestNetwork(folder);
    }

    @AfterEach
    final void stopNetwork() {
        network.close();
    }
}
