package dev.weir.engine.pattern;

import dev.weir.engine.rows.Sequences;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Expr;
import dev.weir.plan.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code [n]} and {@code until}: attempts its operand again and again, and gathers the tags into arrays. */
final class RepeatState extends State implements Parent {
    private final Pattern.Repeat plan;
    private final List<Match> gathered = new ArrayList<>();
    private @Nullable State attempt;
    private @Nullable State until;
    private int low;
    private int high = Integer.MAX_VALUE;
    private boolean over;
    private boolean starting;

    RepeatState(Pattern.Repeat plan, PatternRunner runner, Parent parent, Match begin) {
        super(runner, parent, begin);
        this.plan = plan;
    }

    @Override
    void start() {
        runner.bind(begin);
        low = bound(plan.low(), 0);
        high = bound(plan.high(), Integer.MAX_VALUE);
        if (plan.until() != null) {
            until = runner.create(plan.until(), this, begin);
            until.start();
        }
        if (!over) {
            attemptAgain();
        }
    }

    private int bound(@Nullable Expr expr, int otherwise) {
        return expr != null && runner.scope.evaluate(expr) instanceof Integer value ? value : otherwise;
    }

    private void attemptAgain() {
        if (starting && high == Integer.MAX_VALUE) {
            return; // An operand that matches as it starts would do so for ever.
        }
        starting = true;
        attempt = runner.create(plan.child(), this, begin);
        attempt.start();
        starting = false;
    }

    @Override
    public void onMatch(State child, Match match, boolean ended) {
        if (child == until) {
            finish(match);
        } else if (child == attempt) {
            if (gathered.size() < high) {
                gathered.add(match);
            }
            if (ended || gathered.size() >= high) {
                child.quit();
                attempt = null;
            }
            if (low == high && gathered.size() == high) {
                finish(match);
            } else if (attempt == null && gathered.size() < high) {
                attemptAgain();
            }
        }
    }

    private void finish(Match last) {
        quit();
        if (gathered.size() < low) {
            parent.onFailure(this);
            return;
        }
        Match result = last;
        for (Pattern.Collect collect : plan.collects()) {
            int tag = runner.tagOf(collect.eventSlot());
            int array = runner.tagOf(collect.arraySlot());
            // Under an inner repeat, the tag has already been gathered once.
            Object[] events = gathered.stream()
                    .map(match -> match.tags()[match.tags()[tag] == null ? array : tag])
                    .filter(Objects::nonNull)
                    .flatMap(value -> Sequences.view(value).stream())
                    .toArray();
            result = result.with(tag, null).with(array, events.length == 0 ? null : events);
        }
        parent.onMatch(this, result, true);
    }

    @Override
    public void onFailure(State child) {
        if (child == attempt || child == until) {
            quit();
            parent.onFailure(this);
        }
    }

    @Override
    void quit() {
        over = true;
        children().forEach(State::quit);
        attempt = null;
        until = null;
    }

    @Override
    Stream<Match> held() {
        return Stream.concat(super.held(), gathered.stream());
    }

    @Override
    List<State> children() {
        return live(attempt, until);
    }

    @Override
    void save(StateWriter out) {
        out.writeInt(low);
        out.writeInt(high);
        out.writeEach(gathered, match -> match.save(out));
        save(attempt, out);
        if (plan.until() != null) {
            save(until, out);
        }
    }

    @Override
    void restore(StateReader in) {
        low = in.readInt();
        high = in.readInt();
        in.readEach(() -> gathered.add(Match.restore(in)));
        attempt = runner.restore(plan.child(), this, in);
        if (plan.until() != null) {
            until = runner.restore(plan.until(), this, in);
        }
    }
}
