package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An aggregate function of the property {@code n}, worked out afresh from the events that it covers. */
enum Aggregate {
    ROWS("count(*)"),
    COUNT("count($n)"),
    DISTINCT("count(distinct $n)"),
    SUM("sum($n)"),
    AVG("avg($n)"),
    MIN("min($n)"),
    MAX("max($n)"),
    MEDIAN("median($n)");

    private final String template;

    Aggregate(String template) {
        this.template = template;
    }

    static Aggregate random(Dice dice) {
        return dice.pick(List.of(values()));
    }

    String epl(String prefix) {
        return template.replace("$", prefix);
    }

    @Nullable
    Object of(List<Event> events) {
        List<Integer> sorted =
                events.stream().map(Event::n).filter(Objects::nonNull).sorted().toList();
        IntSummaryStatistics all = sorted.stream().mapToInt(n -> n).summaryStatistics();
        int size = sorted.size();
        return switch (this) {
            case ROWS -> events.size();
            case COUNT -> size;
            case DISTINCT -> sorted.stream().distinct().count();
            case SUM -> size == 0 ? null : all.getSum();
            case AVG -> size == 0 ? null : all.getAverage();
            case MIN -> size == 0 ? null : all.getMin();
            case MAX -> size == 0 ? null : all.getMax();
            case MEDIAN -> size == 0 ? null : (sorted.get((size - 1) / 2) + sorted.get(size / 2)) / 2.0;
        };
    }
}
