package dev.weir.ui.server.tree;

import dev.weir.api.Explanation;
import dev.weir.api.admin.Explanations;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.widgets.Details;
import dev.weir.ui.editor.widgets.RowTable;
import dev.weir.ui.editor.widgets.Values;
import dev.weir.ui.server.connection.Application;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Says why a running statement fired or did not. The statement is traced only while this is open. */
@SuppressWarnings("NullAway.Init") // The widgets are set by createDialogArea.
final class WhyDialog extends Dialog {
    private static final int EVENTS_KEPT = 100;
    private static final long POLL_MS = 1_000;

    private final WeirClient client;
    private final Application application;
    private final String statement;
    private final Object tracing = new Object();
    private boolean closed;
    private List<Explanation> shown = List.of();
    private RowTable table;
    private Details details;
    private LatestRequest polling;

    private record Answer(List<Explanation> newestFirst, String note) {}

    WhyDialog(WeirClient client, Application application, String statement) {
        super(UiThread.shell());
        this.client = client;
        this.application = application;
        this.statement = statement;
        setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MODELESS);
        setBlockOnOpen(false);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Why: " + statement + " in " + application.label());
        var area = (Composite) super.createDialogArea(parent);
        GridDataFactory.fillDefaults().hint(900, 420).grab(true, true).applyTo(area);
        table = new RowTable(area, "Time", "Event", "Outcome", "Reason");
        details = new Details(area, 6);
        table.control().addListener(SWT.Selection, event -> explainSelected());
        polling = new LatestRequest("Asking why", area);
        polling.submit(0, this::ask, this::show);
        area.addDisposeListener(
                event -> application.server().change("Ending the trace of " + statement, this::stopTracing));
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, CANCEL, "Close", true);
    }

    /** Also starts the trace, at first and again after a redeployment has ended it. */
    private Answer ask() {
        synchronized (tracing) {
            try {
                Explanations answer = client.why(application.name(), statement);
                if (!answer.tracing() && !closed) {
                    client.trace(application.name(), statement, EVENTS_KEPT);
                    answer = client.why(application.name(), statement);
                }
                String note = answer.events().isEmpty()
                        ? "Waiting for events."
                        : "Select an event to hold the list still and read its explanation.";
                return new Answer(answer.events().reversed(), note);
            } catch (ServerException e) {
                return new Answer(List.of(), String.valueOf(e.getMessage()));
            }
        }
    }

    private void stopTracing() {
        synchronized (tracing) {
            closed = true;
            if (application.status().isPresent()) {
                client.trace(application.name(), statement, 0);
            }
        }
    }

    private void show(Answer answer) {
        if (table.control().getSelectionCount() == 0) {
            shown = answer.newestFirst();
            table.setRows(shown.stream().map(WhyDialog::rowOf).toList());
            details.show(answer.note());
        }
        polling.submit(POLL_MS, this::ask, this::show);
    }

    private void explainSelected() {
        int index = table.control().getSelectionIndex();
        if (index >= 0) {
            details.show(shown.get(index) + "\n\nCtrl+click the row to follow events again.");
        }
    }

    private static RowTable.Row rowOf(Explanation step) {
        return new RowTable.Row(
                List.of(Values.timeOfDay(step.timeMs()), step.event(), step.stage(), step.reason()), Map.of());
    }
}
