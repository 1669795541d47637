package dev.weir.api.admin;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A durable application's journal at one moment.
 *
 * @param id names the journal, within which sequence numbers count
 * @param firstRecord the number of the oldest record that is kept
 * @param nextRecord the number after the last record on disk
 * @param refusal why it cannot be written, if so
 * @param sequences the last sequence number of each sink
 * @param replayedRecords how many records were replayed when the application started
 * @param recoveryMs how long that took, with loading the snapshot
 */
public record JournalStatus(
        String id,
        long sizeBytes,
        long firstRecord,
        long nextRecord,
        @Nullable String refusal,
        Map<String, Long> sequences,
        SnapshotStatus snapshot,
        long replayedRecords,
        long recoveryMs) {}
