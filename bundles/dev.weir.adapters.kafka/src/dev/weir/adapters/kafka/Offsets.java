package dev.weir.adapters.kafka;

import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Receipt;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * How far each partition has been sent into the application, and how far it has been processed there. Only the latter is
 * ever committed. An offset here is that of the next record. For the consumer's thread.
 */
final class Offsets {
    private final AdapterContext context;
    private final String group;
    private final Map<TopicPartition, Long> sent = new HashMap<>();
    private final Deque<Batch> unprocessed = new ArrayDeque<>();
    private final Map<TopicPartition, OffsetAndMetadata> uncommitted = new HashMap<>();

    private record Batch(Map<TopicPartition, Span> spans, CompletableFuture<Void> done) {}

    Offsets(AdapterContext context, String group) {
        this.context = context;
        this.group = group;
    }

    /** A partition's name in a durable application's journal. Another group starts afresh. */
    String place(TopicPartition partition) {
        return group + "/" + partition;
    }

    /** The records before this offset are in the application already, whatever the group has committed. */
    long known(TopicPartition partition) {
        return Math.max(
                sent.getOrDefault(partition, 0L),
                context.position(place(partition)).orElse(0));
    }

    void sent(Map<TopicPartition, Span> spans, Receipt receipt) {
        spans.forEach((partition, span) -> sent.put(partition, span.next()));
        unprocessed.add(new Batch(spans, receipt.processed()));
    }

    int unprocessedBatches() {
        return unprocessed.size();
    }

    /** Takes the receipts that are due. After one that has failed, returns where partitions must be read again. */
    Map<TopicPartition, Long> settle() {
        Map<TopicPartition, Long> again = new HashMap<>();
        while (!unprocessed.isEmpty() && unprocessed.getFirst().done().isDone()) {
            if (unprocessed.getFirst().done().isCompletedExceptionally()) {
                for (Batch batch : unprocessed) {
                    batch.spans().forEach((partition, span) -> again.putIfAbsent(partition, span.first()));
                }
                unprocessed.clear();
                sent.putAll(again);
            } else {
                Batch batch = unprocessed.removeFirst();
                batch.spans()
                        .forEach((partition, span) -> uncommitted.put(partition, new OffsetAndMetadata(span.next())));
            }
        }
        return again;
    }

    /** Waits, for no longer than the patience, until every receipt is due. */
    void awaitProcessing(Duration patience) {
        if (!unprocessed.isEmpty()) {
            unprocessed
                    .getLast()
                    .done()
                    .handle((result, failure) -> true)
                    .completeOnTimeout(false, patience.toNanos(), TimeUnit.NANOSECONDS)
                    .join();
        }
    }

    /** Another member reads on in a partition that is no longer assigned, and a late commit must not set it back. */
    Map<TopicPartition, OffsetAndMetadata> uncommitted(Collection<TopicPartition> assigned) {
        uncommitted.keySet().retainAll(assigned);
        return Map.copyOf(uncommitted);
    }

    void committed(Map<TopicPartition, OffsetAndMetadata> offsets) {
        offsets.forEach(uncommitted::remove);
    }
}
