package dev.weir.ui.editor.scenario;

import dev.weir.embed.scenario.Failure;
import dev.weir.embed.scenario.Mismatch;
import dev.weir.embed.scenario.ScenarioResult;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.RowTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** A failing step, with its expected rows beside the actual ones. A row that the other side lacks is red. */
final class FailurePane {
    private final Label reason;
    private final RowTable expected;
    private final RowTable actual;

    FailurePane(Composite parent) {
        var pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).equalWidth(true).applyTo(pane);
        reason = Forms.spanning(2, Forms.wrappingLabel(pane));
        Forms.label(pane, "Expected");
        Forms.label(pane, "Actual");
        expected = new RowTable(pane, "Output");
        actual = new RowTable(pane, "Output");
    }

    void show(Optional<ScenarioResult> result) {
        Optional<Failure> failure = result.flatMap(ScenarioResult::failure);
        List<Mismatch> mismatches = failure.map(Failure::mismatches).orElse(List.of());
        Forms.setWrapped(reason, failure.map(FailurePane::describe).orElse(result.isPresent() ? "Passed." : ""));
        expected.setRows(rows(mismatches, Mismatch::expected, Mismatch::missing));
        actual.setRows(rows(mismatches, Mismatch::actual, Mismatch::unexpected));
    }

    private static String describe(Failure failure) {
        String place = failure.step() > 0
                ? "Step %d, line %d: %s".formatted(failure.step(), failure.line(), failure.action())
                : "Line " + failure.line() + ":";
        boolean onlyOrder = failure.mismatches().stream()
                .anyMatch(mismatch ->
                        mismatch.missing().isEmpty() && mismatch.unexpected().isEmpty());
        return (place + "\n" + (onlyOrder ? "The rows are the same, but in another order." : failure.message()))
                .strip();
    }

    private static List<RowTable.Row> rows(
            List<Mismatch> mismatches,
            Function<Mismatch, List<Map<String, @Nullable Object>>> side,
            Function<Mismatch, List<Map<String, @Nullable Object>>> unmatched) {
        List<RowTable.Row> rows = new ArrayList<>();
        for (Mismatch mismatch : mismatches) {
            List<?> marked = unmatched.apply(mismatch);
            for (Map<String, @Nullable Object> values : side.apply(mismatch)) {
                boolean isMarked = marked.stream().anyMatch(other -> other == values);
                rows.add(new RowTable.Row(List.of(mismatch.output().toString()), values, isMarked));
            }
        }
        return rows;
    }
}
