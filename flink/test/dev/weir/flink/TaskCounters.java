package dev.weir.flink;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.api.common.JobID;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.Metric;
import org.apache.flink.metrics.MetricConfig;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.reporter.MetricReporter;
import org.apache.flink.metrics.reporter.MetricReporterFactory;

/** Keeps some counters and gauges of the mini-cluster's tasks, as any metric reporter gets them. */
public final class TaskCounters implements MetricReporter, MetricReporterFactory {
    private static final Set<String> KEPT = Set.of("events", "lateEvents", "failures", "watermarkAlignmentDrift");
    private static final Map<Key, Metric> COUNTERS = new ConcurrentHashMap<>();

    private record Key(String job, String operator, String task, String name) {}

    /** One count for each task of the operator. */
    static List<Long> of(JobID job, String operator, String name) {
        return COUNTERS.entrySet().stream()
                .filter(entry -> entry.getKey()
                        .equals(new Key(job.toString(), operator, entry.getKey().task(), name)))
                .map(entry -> entry.getValue() instanceof Gauge<?> gauge
                        ? (Long) gauge.getValue()
                        : (Long) ((Counter) entry.getValue()).getCount())
                .toList();
    }

    @Override
    public MetricReporter createMetricReporter(Properties properties) {
        return this;
    }

    @Override
    public void notifyOfAddedMetric(Metric metric, String name, MetricGroup group) {
        if (KEPT.contains(name)) {
            Map<String, String> scope = group.getAllVariables();
            COUNTERS.put(
                    new Key(scope.get("<job_id>"), scope.get("<operator_name>"), scope.get("<subtask_index>"), name),
                    metric);
        }
    }

    @Override
    public void notifyOfRemovedMetric(Metric metric, String name, MetricGroup group) {}

    @Override
    public void open(MetricConfig config) {}

    @Override
    public void close() {}
}
