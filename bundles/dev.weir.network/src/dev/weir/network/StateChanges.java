package dev.weir.network;

import dev.weir.engine.RestoreReport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a deployment does to the statements' state. */
public record StateChanges(List<String> kept, List<String> reset, List<String> added, List<String> removed) {
    static StateChanges none() {
        return new StateChanges(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    void add(RestoreReport report, UnaryOperator<String> naming) {
        report.kept().stream().map(naming).forEach(kept::add);
        report.reset().stream().map(naming).forEach(reset::add);
        report.added().stream().map(naming).forEach(added::add);
        report.removed().stream().map(naming).forEach(removed::add);
    }
}
