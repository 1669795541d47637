package dev.weir.ui.editor.playground;

import dev.weir.api.Explanation;
import dev.weir.embed.playground.Run;
import dev.weir.ui.editor.widgets.Details;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.RowTable;
import dev.weir.ui.editor.widgets.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Each step with the rows that it caused; for the selected one, the reason and what the statement holds after it. */
final class StepsPane {
    private final RowTable output;
    private final Details why;
    private final Label heldTitle;
    private final RowTable held;

    /** The step of each row of the output table. */
    private final List<Run.Step> stepOfRow = new ArrayList<>();

    StepsPane(Composite parent) {
        Composite left = Forms.grid(parent, 1);
        Forms.label(left, "Steps and output");
        output = new RowTable(left, "Clock", "Step", "Output");
        why = new Details(left, 3);
        Composite right = Forms.grid(parent, 1);
        heldTitle = Forms.wide(Forms.label(right, "Window"));
        held = new RowTable(right);
        output.control().addListener(SWT.Selection, event -> showSelectedStep());
    }

    void show(List<Run.Step> steps) {
        List<RowTable.Row> rows = new ArrayList<>();
        stepOfRow.clear();
        for (Run.Step step : steps) {
            List<RowTable.Row> own = rowsOf(step);
            rows.addAll(own);
            stepOfRow.addAll(Collections.nCopies(own.size(), step));
        }
        output.setRows(rows);
        showSelectedStep();
    }

    void setStale(boolean stale) {
        output.control().setEnabled(!stale);
        held.control().setEnabled(!stale);
    }

    private static List<RowTable.Row> rowsOf(Run.Step step) {
        List<RowTable.Row> rows = new ArrayList<>();
        step.inserted().forEach(values -> rows.add(row(step, rows.isEmpty(), "insert", values)));
        step.removed().forEach(values -> rows.add(row(step, rows.isEmpty(), "remove", values)));
        String stop =
                step.why().isEmpty() ? "" : "none: " + step.why().getLast().stage();
        return rows.isEmpty() ? List.of(row(step, true, stop, Map.of())) : rows;
    }

    private static RowTable.Row row(Run.Step step, boolean first, String stream, Map<String, ?> values) {
        String clock = BigDecimal.valueOf(step.timeMs(), 3).stripTrailingZeros().toPlainString() + " s";
        return new RowTable.Row(
                first ? List.of(clock, step.move().toString(), stream) : List.of("", "", stream), values);
    }

    private void showSelectedStep() {
        if (stepOfRow.isEmpty()) {
            heldTitle.setText("Window");
            held.setRows(List.of());
            why.show("");
            return;
        }
        int selected = output.control().getSelectionIndex();
        Run.Step step = selected < 0 ? stepOfRow.getLast() : stepOfRow.get(selected);
        why.show(step.why().stream().map(Explanation::toString).collect(Collectors.joining("\n")));
        heldTitle.setText((selected < 0 ? "Window at the end: " : "Window after this step: ")
                + Values.count(step.heldCount(), "event"));
        held.setRows(step.held().stream()
                .map(values -> new RowTable.Row(List.of(), values))
                .toList());
    }
}
