package dev.weir.adapters.kafka;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * Records that have been polled and not yet sent. A consumer returns a megabyte of one partition and then of the next,
 * which may be hours apart. Here they are merged by their timestamps, so that rules meet a backlog in the order in which
 * they would have met it live. Each partition keeps its own order.
 */
final class Backlog {
    private static final int MAX_BATCH = 500;

    /** A batch ends with the record that passes this, so that it fits one record of a durable application's journal. */
    private static final long MAX_BATCH_BYTES = 1 << 20;

    /** How long the others wait for a partition that has more and delivers nothing, as when its leader is away. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** @param spans what the records cover of each partition */
    record Batch(List<ConsumerRecord<byte[], byte[]>> records, Map<TopicPartition, Span> spans) {}

    /** @param end the offset after the records, and after any markers of transactions that follow them */
    private record Lane(TopicPartition partition, Deque<ConsumerRecord<byte[], byte[]>> records, long end) {
        long next() {
            return records.isEmpty() ? end : records.getFirst().offset();
        }

        long timestamp() {
            return records.isEmpty() ? Long.MIN_VALUE : records.getFirst().timestamp();
        }
    }

    private final Predicate<TopicPartition> hasMore;
    private final Map<TopicPartition, Lane> lanes = new HashMap<>();
    private final Map<TopicPartition, Long> awaitedSinceNs = new HashMap<>();

    /** @param hasMore whether the broker may have records of a partition that have not been polled */
    Backlog(Predicate<TopicPartition> hasMore) {
        this.hasMore = hasMore;
    }

    /** The partitions that need not be polled. */
    Set<TopicPartition> partitions() {
        return lanes.keySet();
    }

    void add(TopicPartition partition, List<ConsumerRecord<byte[], byte[]>> records, long end) {
        Lane before = lanes.get(partition);
        Deque<ConsumerRecord<byte[], byte[]>> all =
                before == null ? new ArrayDeque<>(records.size()) : before.records();
        all.addAll(records);
        lanes.put(partition, new Lane(partition, all, end));
        awaitedSinceNs.remove(partition);
    }

    /** Takes the earliest records, until a partition might have an earlier one. The batch may cover nothing. */
    Batch take(Set<TopicPartition> assigned, long nowNs) {
        Batch batch = new Batch(new ArrayList<>(), new HashMap<>());
        if (lanes.isEmpty() || mustWait(assigned, nowNs)) {
            return batch;
        }
        Map<Lane, Long> firsts = new IdentityHashMap<>();
        Queue<Lane> byTime = new PriorityQueue<>(Comparator.comparingLong(Lane::timestamp));
        byTime.addAll(lanes.values());
        long bytes = 0;
        while (!byTime.isEmpty() && batch.records().size() < MAX_BATCH && bytes < MAX_BATCH_BYTES) {
            Lane lane = byTime.remove();
            firsts.computeIfAbsent(lane, Lane::next);
            if (!lane.records().isEmpty()) {
                batch.records().add(lane.records().removeFirst());
                bytes += batch.records().getLast().serializedValueSize();
            }
            if (!lane.records().isEmpty()) {
                byTime.add(lane);
                continue;
            }
            lanes.remove(lane.partition());
            if (hasMore.test(lane.partition())) {
                break;
            }
        }
        firsts.forEach((lane, first) -> batch.spans().put(lane.partition(), new Span(first, lane.next())));
        return batch;
    }

    private boolean mustWait(Set<TopicPartition> assigned, long nowNs) {
        boolean wait = false;
        for (TopicPartition partition : assigned) {
            if (!lanes.containsKey(partition) && hasMore.test(partition)) {
                wait |= nowNs - awaitedSinceNs.computeIfAbsent(partition, first -> nowNs) < PATIENCE.toNanos();
            } else {
                awaitedSinceNs.remove(partition);
            }
        }
        return wait;
    }

    void forget(Collection<TopicPartition> partitions) {
        lanes.keySet().removeAll(partitions);
        awaitedSinceNs.keySet().removeAll(partitions);
    }
}
