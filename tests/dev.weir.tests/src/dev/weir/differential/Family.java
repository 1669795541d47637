package dev.weir.differential;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/** The kinds of scenario that the generator writes, each with its share of a run. */
enum Family {
    EXPRESSIONS(5, (dice, draft) -> new SingleStreams(dice, draft).expressions()),
    COLUMN_NAMES(3, (dice, draft) -> new SingleStreams(dice, draft).columnNames()),
    FILTERS(3, (dice, draft) -> new SingleStreams(dice, draft).filters()),
    WINDOWS(9, (dice, draft) -> new SingleStreams(dice, draft).windows()),
    AGGREGATION(8, (dice, draft) -> new SingleStreams(dice, draft).aggregation()),
    OUTPUT_RATES(12, (dice, draft) -> new SingleStreams(dice, draft).outputRates()),
    ORDERING(4, (dice, draft) -> new SingleStreams(dice, draft).ordering()),
    DISTINCT(1, (dice, draft) -> new SingleStreams(dice, draft).distinct()),
    PREVIOUS(4, (dice, draft) -> new SingleStreams(dice, draft).previous()),
    INSERT_INTO(2, (dice, draft) -> new DerivedStreams(dice, draft).insertInto()),
    SPLITS(1, (dice, draft) -> new DerivedStreams(dice, draft).split()),
    JOINS(8, (dice, draft) -> new Joins(dice).write(draft)),
    SUBQUERIES(5, Subqueries::write),
    PATTERNS(8, (dice, draft) -> new Patterns(dice).write(draft)),
    MATCH_RECOGNIZE(6, (dice, draft) -> new RowPatterns(dice).write(draft)),
    NAMED_WINDOWS(5, (dice, draft) -> new NamedWindows(dice, draft).write()),
    TABLES(3, (dice, draft) -> new Tables(dice, draft).write()),
    VARIABLES(2, Variables::write),
    CONTEXTS(6, (dice, draft) -> new Contexts(dice).write(draft)),
    MIXED(5, Mixtures::write);

    private final int percent;
    private final BiConsumer<Dice, Draft> writer;

    Family(int percent, BiConsumer<Dice, Draft> writer) {
        this.percent = percent;
        this.writer = writer;
    }

    String title() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** This family's share of a run of {@code total} scenarios, shortest first. */
    List<Trial> trials(long seed, int total) {
        return LongStream.range(0, Math.ceilDiv((long) total * percent, 100))
                .mapToObj(number -> trial(seed, number))
                .sorted(Comparator.comparingInt(Trial::eplLength))
                .toList();
    }

    private Trial trial(long seed, long number) {
        Dice dice = new Dice((seed * 100 + ordinal()) * 1_000_000 + number);
        Draft draft = new Draft();
        writer.accept(dice, draft);
        return draft.toTrial(title() + " " + seed + "-" + number, dice);
    }
}
