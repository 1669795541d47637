package dev.weir.flink.task;

import org.apache.flink.metrics.Counter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What a {@link Work} needs of the task that runs it.
 *
 * @param classes finds the project's classes
 */
public record Task(String name, ClassLoader classes, int keyGroups, Counter failures) {
    private static final Logger LOG = LoggerFactory.getLogger(Task.class);

    /** Counts and logs a failure of a rule or a POJO. As on a server, it stops nothing else. */
    void report(String message) {
        failures.inc();
        warn(message);
    }

    void warn(String message) {
        LOG.warn("{}: {}", name, message);
    }
}
