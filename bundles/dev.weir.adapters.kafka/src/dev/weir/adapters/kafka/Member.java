package dev.weir.adapters.kafka;

import static java.util.function.Predicate.not;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.AdapterContext;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** One consumer's time in its group: it polls, sends the records on in batches, and commits. */
final class Member implements ConsumerRebalanceListener {
    private static final Duration IDLE_POLL = Duration.ofMillis(100);
    private static final Duration BUSY_POLL = Duration.ofMillis(5);
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final long COMMIT_INTERVAL_NS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long PROBE_INTERVAL_NS = TimeUnit.SECONDS.toNanos(2);
    private static final int MAX_UNPROCESSED_BATCHES = 256;

    private final AdapterContext context;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final RecordTypes types;
    private final RecordReader reader;
    private final Intake intake;
    private final Offsets offsets;
    private final Outage outage;
    private final Backlog backlog = new Backlog(this::hasMore);

    /** Assigned partitions whose position has not been compared with what the application has. */
    private final Set<TopicPartition> fresh = new HashSet<>();

    private boolean committing;
    private long committedNs = System.nanoTime();
    private long heardNs = System.nanoTime();

    Member(
            AdapterContext context,
            KafkaConsumer<byte[], byte[]> consumer,
            RecordTypes types,
            Intake intake,
            Offsets offsets,
            Outage outage) {
        this.context = context;
        this.consumer = consumer;
        this.types = types;
        this.reader = new RecordReader(types, context.settings().text("format"), intake);
        this.intake = intake;
        this.offsets = offsets;
        this.outage = outage;
    }

    /** Leaves the group at the end. */
    void readUntil(StopSignal stop) {
        try {
            consumer.subscribe(types.topics(), this);
            while (!stop.isRaised()) {
                poll();
                boolean taken = settle();
                commit();
                if (!taken) {
                    stop.sleep(IDLE_POLL.toNanos());
                }
            }
            onPartitionsRevoked(consumer.assignment());
        } finally {
            // A broker answers a close only after the fetch before it, and one that is away never does.
            consumer.close(CloseOptions.timeout(Duration.ofSeconds(1)));
        }
    }

    private void poll() {
        boolean full = offsets.unprocessedBatches() >= MAX_UNPROCESSED_BATCHES
                || context.refusal().isPresent();
        // A paused consumer keeps its place in the group.
        Set<TopicPartition> held = full ? consumer.assignment() : backlog.partitions();
        consumer.resume(consumer.paused().stream().filter(not(held::contains)).toList());
        consumer.pause(held);
        boolean busy = offsets.unprocessedBatches() > 0 || !held.isEmpty();
        ConsumerRecords<byte[], byte[]> records = consumer.poll(busy ? BUSY_POLL : IDLE_POLL);
        long readNs = System.nanoTime();
        Set<TopicPartition> moved = placeFreshPartitions(records);
        records.nextOffsets().forEach((partition, next) -> {
            if (!moved.contains(partition)) {
                backlog.add(partition, records.records(partition), next.offset());
            }
        });
        if (!full) {
            sendBacklog(readNs);
        }
        if (!records.isEmpty()) {
            heardNs = readNs;
            outage.end();
        } else if (readNs - heardNs > PROBE_INTERVAL_NS) {
            probe();
            heardNs = System.nanoTime();
        }
    }

    /** Skips what the application has already. Returns the partitions whose polled records are void for that. */
    private Set<TopicPartition> placeFreshPartitions(ConsumerRecords<byte[], byte[]> records) {
        Set<TopicPartition> moved = new HashSet<>();
        for (TopicPartition partition : List.copyOf(fresh)) {
            List<ConsumerRecord<byte[], byte[]>> polled = records.records(partition);
            OptionalLong start = polled.isEmpty()
                    ? position(partition)
                    : OptionalLong.of(polled.getFirst().offset());
            if (start.isPresent()) {
                long next = Math.max(start.getAsLong(), offsets.known(partition));
                if (next > start.getAsLong()) {
                    consumer.seek(partition, next);
                    moved.add(partition);
                }
                // Committed even if no record follows, or "from = end" would skip some again after a restart.
                offsets.sent(Map.of(partition, new Span(next, next)), intake.receipt());
                fresh.remove(partition);
                outage.end();
            }
        }
        return moved;
    }

    private OptionalLong position(TopicPartition partition) {
        try {
            return OptionalLong.of(consumer.position(partition, BUSY_POLL));
        } catch (org.apache.kafka.common.errors.TimeoutException notYetKnown) {
            return OptionalLong.empty();
        }
    }

    private boolean hasMore(TopicPartition partition) {
        return consumer.currentLag(partition).orElse(1) > 0;
    }

    private void sendBacklog(long readNs) {
        Set<TopicPartition> assigned = consumer.assignment();
        for (Backlog.Batch batch = backlog.take(assigned, readNs);
                !batch.spans().isEmpty();
                batch = backlog.take(assigned, readNs)) {
            intake.begin(readNs);
            for (ConsumerRecord<byte[], byte[]> record : batch.records()) {
                // A record without a value marks its key as deleted, and is no event.
                if (record.value() != null) {
                    reader.send(record);
                }
            }
            batch.spans().forEach((partition, span) -> intake.reached(offsets.place(partition), span.next()));
            offsets.sent(batch.spans(), intake.receipt());
        }
    }

    /** Takes the receipts that are due. Returns false if one has failed, and its records are to be read again. */
    private boolean settle() {
        Map<TopicPartition, Long> again = offsets.settle();
        again.keySet().retainAll(consumer.assignment());
        backlog.forget(again.keySet());
        again.forEach(consumer::seek);
        return again.isEmpty();
    }

    /** The client reconnects in silence, so only a question tells a quiet topic from a cluster that is away. */
    private void probe() {
        try {
            for (String topic : types.topics()) {
                if (consumer.partitionsFor(topic, PATIENCE).isEmpty()) {
                    outage.note("the topic '" + topic + "' does not exist");
                    return;
                }
            }
            consumer.endOffsets(consumer.assignment(), PATIENCE);
            outage.end();
        } catch (org.apache.kafka.common.errors.TimeoutException e) {
            outage.note("cannot reach " + String.join(", ", context.settings().list("servers")) + " (no answer)");
        }
    }

    /** What fails to be committed stays uncommitted, and goes with the next attempt. */
    private void commit() {
        long nowNs = System.nanoTime();
        if (!committing && nowNs - committedNs > COMMIT_INTERVAL_NS) {
            Map<TopicPartition, OffsetAndMetadata> processed = offsets.uncommitted(consumer.assignment());
            if (!processed.isEmpty()) {
                committing = true;
                committedNs = nowNs;
                consumer.commitAsync(processed, (ignored, failure) -> {
                    committing = false;
                    if (failure == null) {
                        offsets.committed(processed);
                    }
                });
            }
        }
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        fresh.addAll(partitions);
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        offsets.awaitProcessing(PATIENCE);
        settle();
        Map<TopicPartition, OffsetAndMetadata> processed = offsets.uncommitted(consumer.assignment());
        try {
            if (!processed.isEmpty()) {
                consumer.commitSync(processed, PATIENCE);
                offsets.committed(processed);
            }
        } catch (KafkaException e) {
            context.reportError(
                    "The last offsets were not committed, so some records may be read again: " + Outage.reason(e));
        }
        onPartitionsLost(partitions);
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
        backlog.forget(partitions);
        fresh.removeAll(partitions);
    }
}
