package dev.weir.embed.playground;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.embed.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays moves on a session and notes what one statement does. It gives up on a run that would not fit a screen. */
final class Recorder implements RowListener {
    private static final int MAX_ROWS = 20_000;
    private static final int MAX_TIMERS = 200_000;
    private static final int MAX_HELD_SHOWN = 100;
    private static final int MAX_EXPLANATIONS = 10;

    private final Session session;
    private final String statement;
    private final List<Map<String, @Nullable Object>> inserted = new ArrayList<>();
    private final List<Map<String, @Nullable Object>> removed = new ArrayList<>();
    private int rows;
    private int timers;

    Recorder(Session session, String statement) {
        this.session = session;
        this.statement = statement;
        session.listen(statement, this);
    }

    Run.Step play(Move move) {
        inserted.clear();
        removed.clear();
        session.trace(statement, MAX_EXPLANATIONS);
        try {
            switch (move) {
                case Move.Send send -> session.send(send.type(), send.event());
                case Move.Clock clock -> advanceTo(clock.timeMs());
            }
        } catch (RuntimeException e) {
            throw new PlaygroundException("At " + move + ": " + e.getMessage(), e);
        }
        if (rows > MAX_ROWS) {
            throw new PlaygroundException(
                    "'%s' puts out over %,d rows. Use fewer events, or 'weir run'.".formatted(statement, MAX_ROWS));
        }
        List<Row> held = session.retained(statement);
        return new Run.Step(
                move,
                session.nowMs(),
                List.copyOf(inserted),
                List.copyOf(removed),
                held.stream().limit(MAX_HELD_SHOWN).map(Row::toMap).toList(),
                held.size(),
                session.why(statement));
    }

    @Override
    public void onInsert(Row row) {
        note(row, inserted);
    }

    @Override
    public void onRemove(Row row) {
        note(row, removed);
    }

    private void note(Row row, List<Map<String, @Nullable Object>> stream) {
        if (++rows <= MAX_ROWS) {
            stream.add(row.toMap());
        }
    }

    private void advanceTo(long timeMs) {
        while (session.nextTimerMs().orElse(Long.MAX_VALUE) < timeMs) {
            if (++timers > MAX_TIMERS) {
                throw new PlaygroundException("over %,d timers fire. Take shorter steps.".formatted(MAX_TIMERS));
            }
            session.advanceTo(session.nextTimerMs().orElseThrow());
        }
        session.advanceTo(timeMs);
    }
}
