package dev.weir.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Looks for the highest rate at which an application keeps up, loses nothing and stays within its latency budget. */
public final class RateSearch {
    private static final long FIRST_RATE = 16;
    private static final int CLIMB = 4;

    /** Past the capacity, so that the search can end on either side of what was measured once. */
    private static final double HEADROOM = 1.1;

    private static final int MOST_TRIES = 14;

    /** Runs the application at a rate. */
    @FunctionalInterface
    public interface Attempt {
        Run at(long eventsPerSecond, Duration length) throws IOException, InterruptedException;
    }

    /** A rate that was tried. */
    public record Step(Run run, boolean held) {}

    private RateSearch() {}

    /**
     * How many events a second it can take, at any latency. Climbing from a trickle means that a slow application never
     * gets a long backlog, and warms a fast one up.
     */
    public static double capacity(Attempt attempt, Length length) throws IOException, InterruptedException {
        Duration brief = length.pick(length.measured(), Duration.ofMillis(250), Duration.ofSeconds(1));
        long rate = FIRST_RATE;
        Run run = attempt.at(rate, brief);
        while (run.eventsPerSecond() > rate / 2.0) {
            rate *= CLIMB;
            run = attempt.at(rate, brief);
        }
        for (Duration warmUp : List.of(length.warmUp().dividedBy(2), length.leadIn())) {
            run = attempt.at(Math.round(CLIMB * run.eventsPerSecond()) + 1, warmUp);
        }
        return run.eventsPerSecond();
    }

    /** Halves the range between nothing and the capacity, until the answer is known to a tenth, or finer if full. */
    public static List<Step> below(double capacity, Attempt attempt, Predicate<Run> withinBudget, Length length)
            throws IOException, InterruptedException {
        List<Step> steps = new ArrayList<>();
        double precision = length.pick(1.0, 0.1, 0.02);
        double holds = 0;
        double fails = capacity * HEADROOM;
        while (fails - holds > precision * holds
                && fails >= 2
                && steps.size() < length.pick(3, MOST_TRIES, MOST_TRIES)) {
            long rate = roundOff(holds == 0 && steps.size() > 1 ? Math.max(1, fails / CLIMB) : (holds + fails) / 2);
            Run run = attempt.at(rate, length.measured());
            boolean held = run.keptUp() && run.lost() == 0 && withinBudget.test(run);
            steps.add(new Step(run, held));
            if (held) {
                holds = rate;
            } else {
                fails = rate;
            }
        }
        return steps;
    }

    public static Optional<Run> highest(List<Step> steps) {
        return steps.stream().filter(Step::held).map(Step::run).max(Comparator.comparingLong(Run::offered));
    }

    /** To three digits. */
    private static long roundOff(double rate) {
        long unit = Math.max(1, Math.round(Math.pow(10, Math.floor(Math.log10(rate)) - 2)));
        return Math.round(rate / unit) * unit;
    }
}
