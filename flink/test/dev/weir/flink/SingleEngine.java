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

    static List<Result> run(Rules rules, List<String> statements, List<Spool.Item> input) {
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
                session.advanceTo(item.timeMs());
                if (item.row() != null) {
                    session.send(item.row());
                }
            }
        }
        return results;
    }
}
