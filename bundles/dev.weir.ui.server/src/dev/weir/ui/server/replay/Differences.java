package dev.weir.ui.server.replay;

import dev.weir.api.admin.ReplayReport.Counts;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.api.admin.ReplayedAlert.Change;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.RowTable;
import dev.weir.ui.editor.widgets.Values;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;

/** Each statement's counts, beside the alerts that appear or vanish: all of them, or the selected statement's. */
final class Differences {
    private static final Color APPEARING = new Color(40, 150, 85);
    private static final String ALL = "All statements";

    private final RowTable statementTable;
    private final RowTable alertTable;
    private List<Counts> statements = List.of();
    private List<ReplayedAlert> alerts = List.of();
    private Optional<String> selected = Optional.empty();

    /** @param onOpen gets a statement that is double-clicked, or the statement of such an alert */
    Differences(Composite parent, Consumer<Counts> onOpen) {
        var sash = Forms.large(new SashForm(parent, SWT.HORIZONTAL));
        statementTable = new RowTable(Forms.grid(sash, 1), "Statement");
        alertTable = new RowTable(Forms.grid(sash, 1), "Change", "Time", "Statement");
        sash.setWeights(40, 60);
        Table counts = statementTable.control();
        counts.addListener(SWT.Selection, event -> {
            selected = statementAt(counts.getSelectionIndex()).map(Counts::statement);
            showAlerts();
        });
        counts.addListener(
                SWT.DefaultSelection,
                event -> statementAt(counts.getSelectionIndex()).ifPresent(onOpen));
        alertTable
                .control()
                .addListener(
                        SWT.DefaultSelection,
                        event -> listed().stream()
                                .skip(Math.max(0, alertTable.control().getSelectionIndex()))
                                .findFirst()
                                .map(alert -> rowOf(alert.statement()))
                                .flatMap(this::statementAt)
                                .ifPresent(onOpen));
    }

    /** A time of day, with its date unless that is today's. */
    static String timeOf(long epochMs) {
        LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(epochMs), ZoneId.systemDefault());
        return (day.equals(LocalDate.now(ZoneId.systemDefault())) ? "" : day + " ") + Values.timeOfDay(epochMs);
    }

    void clear() {
        selected = Optional.empty();
        show(List.of(), List.of());
    }

    /** Statements that differ come first, and otherwise they keep their order. */
    void show(List<Counts> newStatements, List<ReplayedAlert> newAlerts) {
        List<Counts> sorted = newStatements.stream()
                .sorted(Comparator.comparing(counts -> !counts.differs()))
                .toList();
        if (!sorted.equals(statements)) {
            statements = sorted;
            showStatements();
        }
        if (newAlerts.size() != alerts.size()) {
            alerts = newAlerts;
            showAlerts();
        }
    }

    private void showStatements() {
        Counts total = Counts.sum(ALL, statements);
        statementTable.setRows(
                statements.isEmpty()
                        ? List.of()
                        : Stream.concat(Stream.of(total), statements.stream())
                                .map(Differences::rowOf)
                                .toList());
        statementTable.control().select(selected.map(this::rowOf).orElse(0));
    }

    private static RowTable.Row rowOf(Counts counts) {
        Map<String, Long> figures = new LinkedHashMap<>();
        figures.put("Deployed", counts.deployed());
        figures.put("New", counts.proposed());
        figures.put("Appear", counts.appear());
        figures.put("Vanish", counts.vanish());
        return new RowTable.Row(List.of(counts.statement()), figures);
    }

    /** The first row is the total. */
    private Optional<Counts> statementAt(int row) {
        return row < 1 || row > statements.size() ? Optional.empty() : Optional.of(statements.get(row - 1));
    }

    private int rowOf(String statement) {
        return statements.stream().map(Counts::statement).toList().indexOf(statement) + 1;
    }

    private List<ReplayedAlert> listed() {
        return alerts.stream()
                .filter(alert -> selected.map(alert.statement()::equals).orElse(true))
                .toList();
    }

    private void showAlerts() {
        alertTable.setRows(listed().stream().map(Differences::rowOf).toList());
    }

    private static RowTable.Row rowOf(ReplayedAlert alert) {
        String statement = alert.statement() + (alert.stream().equals("remove") ? " (removed)" : "");
        return new RowTable.Row(
                List.of(alert.change().toString(), timeOf(alert.time()), statement),
                alert.row(),
                alert.change() == Change.APPEARS ? APPEARING : RowTable.RED);
    }
}
