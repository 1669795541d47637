package dev.weir.flink;

import dev.weir.cluster.JobException;
import dev.weir.cluster.LocalFlink;
import dev.weir.engine.RuleException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.slf4j.LoggerFactory;

/** Runs a job jar on a mini-cluster, for {@link LocalFlink}. Flink's options are the system properties under "flink.". */
public final class LocalMain {
    private static final String PREFIX = "flink.";

    private LocalMain() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        Thread.ofPlatform().daemon().start(LocalMain::endWithParent);
        Configuration configuration = configuration(folder);
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith(PREFIX))
                .forEach(name -> configuration.setString(name.substring(PREFIX.length()), System.getProperty(name)));
        try {
            Main.run(new StreamExecutionEnvironment(configuration), args);
            exit(0);
        } catch (Exception | LinkageError e) {
            LoggerFactory.getLogger("flink").error("The job failed.", e);
            Files.writeString(folder.resolve(LocalFlink.FAILURE), reason(e));
            exit(1);
        }
    }

    /** It listens on loopback alone, and a failure ends it. */
    static Configuration configuration(Path folder) {
        Configuration configuration = new Configuration();
        configuration.setString("execution.target", "local");
        configuration.setString("execution.attached", "true");
        configuration.setString("restart-strategy.type", "none");
        configuration.setString(
                "execution.checkpointing.dir",
                folder.resolve("checkpoints").toUri().toString());
        configuration.setString("taskmanager.memory.network.min", "256m");
        configuration.setString("taskmanager.memory.network.max", "256m");
        configuration.setString("execution.checkpointing.interval", "2s");
        // Ctrl-C leaves a transaction open, which holds up the topic's readers.
        configuration.set(Options.TRANSACTION_TIMEOUT, Duration.ofMinutes(1));
        configuration.setString("rest.bind-port", "0");
        for (String address :
                new String[] {"rest.address", "rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host"}) {
            configuration.setString(address, "127.0.0.1");
        }
        return configuration;
    }

    private static String reason(Throwable failure) {
        Throwable cause = failure;
        while (!(cause instanceof JobException || cause instanceof RuleException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return switch (cause) {
            case JobException own -> String.valueOf(own.getMessage());
            case RuleException own -> String.valueOf(own.getMessage());
            case OutOfMemoryError e -> "Flink ran out of memory. For a larger heap, set JDK_JAVA_OPTIONS=-Xmx8g.";
            case LinkageError e -> "the job failed: " + e;
            default -> "the job failed: " + Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        };
    }

    /** The parent never writes, so standard input ends only with it. */
    private static void endWithParent() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            System.err.println("Lost the weir command: " + e);
        }
        exit(1);
    }

    /** The parent removes the folder, so Flink's shutdown hooks have nothing to do. */
    private static void exit(int status) {
        System.out.flush();
        Runtime.getRuntime().halt(status);
    }
}
