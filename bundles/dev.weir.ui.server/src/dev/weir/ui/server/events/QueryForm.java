package dev.weir.ui.server.events;

import dev.weir.api.admin.Problem;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.RowTable;
import dev.weir.ui.editor.widgets.Values;
import dev.weir.ui.server.connection.Application;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Runs an on-demand query and shows its rows. */
final class QueryForm {
    private final Supplier<Optional<Application>> application;
    private final Text query;
    private final RowTable table;
    private final Label outcome;
    private final LatestRequest request;

    private record Answer(List<RowTable.Row> rows, String note) {}

    QueryForm(Composite parent, Supplier<Optional<Application>> application) {
        this.application = application;
        Composite bar = Forms.wide(Forms.grid(parent, 3));
        query = Forms.field(bar, "Query:");
        query.setMessage("select * from a named window or table");
        table = new RowTable(parent);
        outcome = Forms.wrappingLabel(parent);
        request = new LatestRequest("Querying", query);
        query.addListener(SWT.DefaultSelection, event -> run());
        Forms.button(bar, "Run", this::run);
    }

    private void run() {
        String text = query.getText();
        application
                .get()
                .ifPresent(target -> target.client().ifPresent(client -> {
                    Forms.setWrapped(outcome, "Running…");
                    request.submit(0, () -> ask(client, target.name(), text), answer -> {
                        table.setRows(answer.rows());
                        Forms.setWrapped(outcome, answer.note());
                    });
                }));
    }

    private static Answer ask(WeirClient client, String application, String text) {
        try {
            List<RowTable.Row> rows = client.query(application, text).stream()
                    .map(values -> new RowTable.Row(List.of(), values))
                    .toList();
            return new Answer(rows, Values.count(rows.size(), "row") + ".");
        } catch (ServerException e) {
            String reason =
                    e.problems().stream().findFirst().map(Problem::message).orElse(String.valueOf(e.getMessage()));
            return new Answer(List.of(), reason);
        }
    }
}
