package dev.weir.adapters.jdbc;

import dev.weir.api.adapter.Lookups;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Recent answers to look-ups, empty ones included. The least recently used make room. Thread-safe. */
final class AnswerCache {
    record Question(Lookups.Query query, List<@Nullable Object> values) {}

    private record Answer(List<@Nullable Object[]> rows, long askedNs) {
        int weight() {
            return Math.max(1, rows.size());
        }
    }

    private final long lifeNs;
    private final long maxRows;
    private final Map<Question, Answer> answers = new LinkedHashMap<>(16, 0.75f, true);
    private long rowsHeld;

    AnswerCache(Duration life, long maxRows) {
        this.lifeNs = TimeUnit.NANOSECONDS.convert(life);
        this.maxRows = maxRows;
    }

    synchronized @Nullable List<@Nullable Object[]> get(Question question, long nowNs) {
        Answer answer = answers.get(question);
        return answer != null && nowNs - answer.askedNs < lifeNs ? answer.rows : null;
    }

    synchronized void put(Question question, List<@Nullable Object[]> rows, long askedNs) {
        Answer answer = new Answer(rows, askedNs);
        if (lifeNs == 0 || answer.weight() > maxRows) {
            return;
        }
        Answer replaced = answers.put(question, answer);
        rowsHeld += answer.weight() - (replaced == null ? 0 : replaced.weight());
        for (Iterator<Answer> eldest = answers.values().iterator(); rowsHeld > maxRows; eldest.remove()) {
            rowsHeld -= eldest.next().weight();
        }
    }
}
