package dev.weir.network.journal;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.Values;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;

/**
 * All that a durable application's records add up to, apart from its processors' state: how far each source has read,
 * what each sink is owed, and which versions have run. One thread at a time enters records; any may look.
 */
public final class Ledger {
    private final Map<String, Map<String, Long>> positions = new ConcurrentHashMap<>();
    private final Map<String, Outbox> outboxes = new ConcurrentHashMap<>();
    private final NavigableMap<Long, Entry.Deployed> deployments = new ConcurrentSkipListMap<>();
    private volatile String journalId = UUID.randomUUID().toString();
    private volatile long next;
    private volatile long clockMs;

    public Ledger() {}

    /** Takes a record into account, once it has had its effect. */
    public void enter(long number, long timeMs, Entry entry) {
        switch (entry) {
            case Entry.Events events -> {
                if (!events.positions().isEmpty()) {
                    positions
                            .computeIfAbsent(events.node(), node -> new ConcurrentHashMap<>())
                            .putAll(events.positions());
                }
                if (events.causedBy() > 0) {
                    outbox(events.node()).confirm(events.causedBy());
                }
            }
            case Entry.Deployed deployed -> {
                journalId = deployed.journalId();
                deployments.put(number, deployed);
            }
            case Entry.Delivered delivered ->
                delivered.sequences().forEach((sink, sequence) -> outbox(sink).confirm(sequence));
            case Entry.Renumbered renumbered -> outbox(renumbered.sink()).renumber(renumbered.after());
            default -> {}
        }
        clockMs = entry.movesClock() ? timeMs : clockMs;
        next = number + 1;
    }

    public String journalId() {
        return journalId;
    }

    /** The number after the last record that was entered. */
    public long next() {
        return next;
    }

    /** The application's time. */
    public long clockMs() {
        return clockMs;
    }

    public OptionalLong position(String node, String place) {
        Long position = positions.getOrDefault(node, Map.of()).get(place);
        return position == null ? OptionalLong.empty() : OptionalLong.of(position);
    }

    /** It outlasts its sink, so that one that comes back under the same name does not reuse a number. */
    public Outbox outbox(String sink) {
        return outboxes.computeIfAbsent(sink, name -> new Outbox());
    }

    public Set<String> sinks() {
        return outboxes.keySet();
    }

    /** How far each sink has its events for certain. */
    public Entry.Delivered delivered() {
        Map<String, Long> sequences = new TreeMap<>();
        outboxes.forEach((sink, outbox) -> sequences.put(sink, outbox.delivered()));
        return new Entry.Delivered(sequences);
    }

    /** Whether the first deployment that it knows of took over state from before the journal. */
    public boolean inherits() {
        return !deployments.isEmpty() && deployments.firstEntry().getValue().inherits();
    }

    /** The version that ran when this record came. */
    public int versionAt(long number) {
        return requireNonNull(deployments.lowerEntry(number)).getValue().version();
    }

    /** The versions that replaying the records from this one on would need. */
    public Set<Integer> versionsFrom(long number) {
        return since(number).values().stream().map(Entry.Deployed::version).collect(Collectors.toSet());
    }

    /** Forgets the deployments that only records before this one ran under. */
    public void forgetBefore(long number) {
        deployments.keySet().retainAll(Set.copyOf(since(number).keySet()));
    }

    private Map<Long, Entry.Deployed> since(long number) {
        return deployments.tailMap(Objects.requireNonNullElse(deployments.lowerKey(number), number));
    }

    /** The oldest record that replaying from this one on would read. */
    public long oldestNeededFrom(long number) {
        return deployments.tailMap(number).values().stream()
                .mapToLong(Entry.Deployed::fillFrom)
                .filter(from -> from != Entry.Deployed.NOT_FILLED)
                .reduce(number, Math::min);
    }

    public byte[] save() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutput out = new DataOutputStream(bytes);
        out.writeLong(next);
        out.writeLong(clockMs);
        Map<Long, Entry.Deployed> kept = new TreeMap<>(deployments);
        out.writeInt(kept.size());
        for (Map.Entry<Long, Entry.Deployed> each : kept.entrySet()) {
            out.writeLong(each.getKey());
            EntryFormat.writeDeployed(out, each.getValue());
        }
        Fields.writeMap(
                out, new TreeMap<>(positions), (to, places) -> Fields.writeMap(to, places, DataOutput::writeLong));
        Fields.writeMap(out, new TreeMap<>(outboxes), (to, outbox) -> outbox.writeTo(to));
        return bytes.toByteArray();
    }

    /** @param classes finds the Java classes that undelivered events name */
    public static Ledger load(byte[] saved, ClassLoader classes) throws IOException {
        DataInput in = new DataInputStream(new ByteArrayInputStream(saved));
        Ledger ledger = new Ledger();
        long next = in.readLong();
        ledger.clockMs = in.readLong();
        for (int left = in.readInt(); left > 0; left--) {
            ledger.enter(in.readLong(), 0, EntryFormat.readDeployed(in));
        }
        ledger.next = next;
        ledger.positions.putAll(
                Fields.readMap(in, from -> new ConcurrentHashMap<>(Fields.readMap(from, DataInput::readLong))));
        Values values = new Values(classes);
        ledger.outboxes.putAll(Fields.readMap(in, from -> Outbox.read(from, values)));
        return ledger;
    }
}
