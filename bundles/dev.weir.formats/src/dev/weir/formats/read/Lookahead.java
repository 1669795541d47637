package dev.weir.formats.read;

import dev.weir.formats.FormatException;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.text.RecordSource;
import dev.weir.formats.text.TextInput;
import dev.weir.formats.value.Survey;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An open input whose coming records can be surveyed. A fault met while looking ahead is thrown in its turn. */
final class Lookahead implements RecordSource, Survey, Closeable {
    static final int MAX_RECORDS = 10_000;
    private static final long MAX_CHARS = 64 << 20;

    private record Outcome(
            @Nullable RawRecord record, @Nullable FormatException fault) {
        boolean isLast() {
            return fault == null ? record == null : !fault.canSkip();
        }
    }

    private final TextInput input;
    private final RecordSource source;
    private final Deque<Outcome> ahead = new ArrayDeque<>();
    private @Nullable RawRecord current;

    Lookahead(TextInput input, RecordSource source) {
        this.input = input;
        this.source = source;
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        Outcome outcome = ahead.poll();
        if (outcome != null && outcome.fault() != null) {
            throw outcome.fault();
        }
        current = outcome == null ? source.next() : outcome.record();
        return current;
    }

    /** Whether the next record has begun to arrive. */
    boolean isReady() throws IOException {
        return !ahead.isEmpty() || source.hasBuffered() || input.isReady(0);
    }

    @Override
    public void visit(Predicate<RawRecord> visitor) throws IOException {
        boolean wanted = current == null || visitor.test(current);
        for (Outcome outcome : ahead) {
            wanted = wanted && show(outcome, visitor);
        }
        long endOffset = input.offset() + MAX_CHARS;
        while (wanted && ahead.size() < MAX_RECORDS && input.offset() < endOffset && isWorthWaiting()) {
            ahead.add(take());
            wanted = show(ahead.getLast(), visitor);
        }
    }

    private boolean isWorthWaiting() throws IOException {
        return (current == null && ahead.isEmpty()) || source.hasBuffered() || input.arrivesSoon(0);
    }

    /** Shows the visitor the remaining records without keeping them. */
    void consume(Predicate<RawRecord> visitor) throws IOException {
        boolean wanted = true;
        while (wanted) {
            wanted = show(take(), visitor);
        }
    }

    private static boolean show(Outcome outcome, Predicate<RawRecord> visitor) {
        return outcome.record() == null ? !outcome.isLast() : visitor.test(outcome.record());
    }

    private Outcome take() throws IOException {
        try {
            return new Outcome(source.next(), null);
        } catch (FormatException e) {
            return new Outcome(null, e);
        }
    }

    @Override
    public Optional<List<String>> header() {
        return source.header();
    }

    @Override
    public Optional<Character> separator() {
        return source.separator();
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
