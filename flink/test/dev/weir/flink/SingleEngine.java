package dev.weir.flink;

import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.cluster.Spool;
import dev.weir.embed.Rules;
import dev.weir.embed.Session;
import dev.weir.embed.scenario.SendsAndSteps.Result;
import java.util.ArrayList;
import java.util.List;

/** What a job's rows are compared with. */
final class SingleEngine {
    private SingleEngine() {}

    /** @param timed whether events step the clock too */
    static List<Result> run(Rules rules, boolean timed, List<String> statements, List<Spool.Item> input) {
        List<Result> results = new ArrayList<>();
        try (Session session = rules.startAt(input.getFirst().timeMs())) {
            for (String statement : statements) {
                session.listen(statement, new RowListener() {
                    @Override
                    public void onInsert(Row row) {
                        results.add(new Result(statement, false, session.nowMs(), row.retain()));
                    }

                    @Override
                    public void onRemove(Row row) {
                        results.add(new Result(statement, true, session.nowMs(), row.retain()));
                    }
                });
            }
            for (Spool.Item item : input) {
                if (timed || item.row() == null) {
                    session.advanceTo(item.timeMs());
                }
                if (item.row() != null) {
                    session.send(item.row());
                }
            }
        }
        return results;
    }

    static List<String> texts(List<Result> results) {
        return results.stream()
                .map(result -> result.timeMs() + " " + result.statement() + (result.removal() ? " - " : " + ")
                        + result.row().toMap())
                .toList();
    }
}
