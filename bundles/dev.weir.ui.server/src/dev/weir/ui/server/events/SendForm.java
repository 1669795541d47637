package dev.weir.ui.server.events;

import dev.weir.api.admin.TypeDescription;
import dev.weir.client.ServerException;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.widgets.Choice;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.Values;
import dev.weir.ui.server.connection.Application;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A field for each property of an event type. The server reads the text, so a wrong value gets its explanation. */
final class SendForm {
    private final Supplier<Optional<Application>> application;
    private final Choice<TypeDescription> type;
    private final ScrolledComposite scroller;
    private final Button send;
    private final Label outcome;
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private Optional<TypeDescription> shown = Optional.empty();

    SendForm(Composite parent, Supplier<Optional<Application>> application) {
        this.application = application;
        Composite bar = Forms.wide(Forms.grid(parent, 3));
        type = new Choice<>(bar, "Event type:", TypeDescription::name, this::showFields);
        send = Forms.button(bar, "Send", this::send);
        send.setEnabled(false);
        scroller = Forms.large(new ScrolledComposite(parent, SWT.V_SCROLL));
        scroller.setBackground(parent.getBackground());
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        outcome = Forms.wrappingLabel(parent);
    }

    void setTypes(List<TypeDescription> types) {
        type.setItems(types);
        showFields();
    }

    private void showFields() {
        if (shown.equals(type.selected())) {
            return;
        }
        shown = type.selected();
        send.setEnabled(shown.isPresent());
        fields.clear();
        Optional.ofNullable(scroller.getContent()).ifPresent(Control::dispose);
        Composite form = Forms.grid(scroller, 2);
        for (TypeDescription.Column column : shown.map(TypeDescription::columns).orElse(List.of())) {
            Text field = Forms.field(form, LegacyActionTools.escapeMnemonics(column.name()) + ":");
            field.setMessage(column.type());
            field.addListener(SWT.DefaultSelection, event -> send());
            fields.put(column.name(), field);
        }
        scroller.setContent(form);
        scroller.setMinHeight(form.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    }

    /** An empty field is null. */
    private void send() {
        Map<String, String> event = new LinkedHashMap<>();
        fields.forEach((name, field) -> event.put(name, field.getText()));
        event.values().removeIf(String::isEmpty);
        String typeName = shown.orElseThrow().name();
        application
                .get()
                .ifPresent(receiver -> receiver.client().ifPresent(client -> {
                    Forms.setWrapped(outcome, "Sending…");
                    Background.run("Sending an event", monitor -> {
                        String text = outcomeOf(() -> client.send(receiver.name(), typeName, event), typeName);
                        UiThread.later(outcome, () -> Forms.setWrapped(outcome, text));
                    });
                }));
    }

    private static String outcomeOf(Runnable sending, String typeName) {
        try {
            sending.run();
            return "Sent " + typeName + " at " + Values.timeOfDay(System.currentTimeMillis()) + ".";
        } catch (ServerException e) {
            return "Not sent. " + e.getMessage();
        }
    }
}
