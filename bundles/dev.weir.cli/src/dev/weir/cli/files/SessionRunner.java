package dev.weir.cli.files;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.embed.Rules;
import dev.weir.embed.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs rules in this process. */
record SessionRunner(Session session) implements Runner {
    static Factory of(Rules rules, List<String> printed) {
        return (timeMs, output) -> {
            Session session = rules.startAt(timeMs);
            printed.forEach(name -> session.listen(name, new Listener(name, session, output)));
            return new SessionRunner(session);
        };
    }

    private record Listener(String statement, Session session, Output output) implements RowListener {
        @Override
        public void onInsert(Row row) {
            output.print(statement, false, session.nowMs(), row);
        }

        @Override
        public void onRemove(Row row) {
            output.print(statement, true, session.nowMs(), row);
        }
    }

    @Override
    public long nowMs() {
        return session.nowMs();
    }

    @Override
    public void advanceTo(long timeMs) {
        session.advanceTo(timeMs);
    }

    @Override
    public void send(Row event) {
        session.send(event);
    }

    @Override
    public Pending finish() {
        Map<String, Integer> gathered = new LinkedHashMap<>();
        ClockUse.batchedByEvents(session.rules().plan())
                .forEach(name -> gathered.put(name, session.retained(name).size()));
        return new Pending(session.nextTimerMs(), gathered);
    }

    @Override
    public void close() {
        session.close();
    }
}
