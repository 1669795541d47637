package dev.weir.flink;

import dev.weir.cluster.Job;
import dev.weir.cluster.JobJar;
import dev.weir.cluster.JobOptions;
import dev.weir.cluster.NetworkJob;
import dev.weir.cluster.RulesJob;
import java.time.Duration;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The main class of a job jar. */
public final class Main {
    /** Exactly once rests on checkpoints, and a cluster takes none unless it is told to. */
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(10);

    private Main() {}

    public static void main(String[] args) throws Exception {
        run(StreamExecutionEnvironment.getExecutionEnvironment(), args);
    }

    static void run(StreamExecutionEnvironment flink, String[] args) throws Exception {
        ClassLoader jar = Main.class.getClassLoader();
        Job job = JobJar.read(jar);
        build(job, JobOptions.parse(List.of(args)), flink, jar);
        flink.execute(job.name());
    }

    static void build(Job job, JobOptions options, StreamExecutionEnvironment flink, ClassLoader classes) {
        Topology topology = new Topology(flink);
        switch (job) {
            case RulesJob rules -> {
                flink.getCheckpointConfig().disableCheckpointing();
                new RulesGraph(rules, topology).build();
            }
            case NetworkJob network -> {
                if (!flink.getCheckpointConfig().isCheckpointingEnabled()) {
                    flink.enableCheckpointing(CHECKPOINT_INTERVAL.toMillis());
                }
                new NetworkGraph(network, options, topology, classes).build();
            }
        }
    }
}
