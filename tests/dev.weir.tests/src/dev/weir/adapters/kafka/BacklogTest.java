package dev.weir.adapters.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private static final TopicPartition PARTITION = new TopicPartition("large", 0);
    private static final byte[] VALUE = new byte[600 << 10];

    private static ConsumerRecord<byte[], byte[]> record(long offset) {
        return new ConsumerRecord<>(
                "large",
                0,
                offset,
                offset,
                TimestampType.CREATE_TIME,
                0,
                VALUE.length,
                null,
                VALUE,
                new RecordHeaders(),
                Optional.empty());
    }

    @Test
    void largeRecordsGoInBatchesThatAJournalCanTake() {
        Backlog backlog = new Backlog(partition -> false);
        backlog.add(
                PARTITION, LongStream.range(0, 3).mapToObj(BacklogTest::record).toList(), 3);

        assertThat(backlog.take(Set.of(PARTITION), 0).spans()).containsValue(new Span(0, 2));
        assertThat(backlog.take(Set.of(PARTITION), 0).spans()).containsValue(new Span(2, 3));
    }
}
