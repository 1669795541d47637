package dev.weir.ui.server.replay;

import dev.weir.api.admin.ReplayOptions;
import dev.weir.formats.read.Times;
import dev.weir.ui.editor.widgets.Choice;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.ServerList;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Says which history to replay, and how fast. */
final class ReplayForm {
    private static final int COLUMNS = 12;
    private static final int FIELD_WIDTH = 40;

    private final Choice<Application> application;
    private final Text from;
    private final Text to;
    private final Text warmUp;
    private final Choice<Pace> pace;
    private final Button replay;
    private final Button stop;

    private record Pace(String label, double times) {}

    ReplayForm(Composite parent, Runnable onReplay, Runnable onStop) {
        Composite bar = Forms.wide(Forms.grid(parent, COLUMNS));
        application = new Choice<>(bar, "Application:", Application::label, () -> {});
        from = field(bar, "From:", "1h ago", Times.MOMENTS, onReplay);
        to = field(bar, "To:", "now", Times.MOMENTS, onReplay);
        warmUp = field(
                bar, "Warm-up:", "all", "the history before it that fills the windows: " + Times.EXTENTS, onReplay);
        pace = new Choice<>(bar, "Pace:", Pace::label, () -> {});
        pace.setItems(List.of(
                new Pace("Fastest", ReplayOptions.FLAT_OUT),
                new Pace("Recorded", 1),
                new Pace("10 times", 10),
                new Pace("100 times", 100)));
        replay = Forms.button(bar, "Replay", onReplay);
        stop = Forms.button(bar, "Stop", onStop);
        ServerList.get().follow(bar, () -> application.setItems(ServerList.get().applications()));
    }

    private static Text field(Composite bar, String label, String usual, String help, Runnable onEnter) {
        Text field = Forms.field(bar, label);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(FIELD_WIDTH, SWT.DEFAULT)
                .grab(true, false)
                .applyTo(field);
        field.setText(usual);
        field.setToolTipText(label + " " + help);
        field.addListener(SWT.DefaultSelection, event -> onEnter.run());
        return field;
    }

    Optional<Application> application() {
        return application.selected();
    }

    void select(Application wanted) {
        application.setItems(ServerList.get().applications());
        application.select(wanted);
    }

    /** Empty if a field is wrong, which then has the focus. */
    Optional<ReplayOptions> options(Consumer<String> onMistake) {
        OptionalLong fromMs = Times.momentMs(from.getText(), ZoneId.systemDefault());
        OptionalLong toMs = Times.momentMs(to.getText(), ZoneId.systemDefault());
        OptionalLong warmUpMs = Times.extentMs(warmUp.getText());
        if (fromMs.isEmpty()) {
            return mistake(from, "From must be " + Times.MOMENTS, onMistake);
        } else if (toMs.isEmpty()) {
            return mistake(to, "To must be " + Times.MOMENTS, onMistake);
        } else if (warmUpMs.isEmpty()) {
            return mistake(warmUp, "Warm-up must be " + Times.EXTENTS, onMistake);
        }
        return Optional.of(ReplayOptions.DEFAULT
                .between(fromMs.getAsLong(), toMs.getAsLong())
                .withWarmUp(warmUpMs.getAsLong())
                .withPace(pace.selected().orElseThrow().times()));
    }

    private static Optional<ReplayOptions> mistake(Text field, String rule, Consumer<String> onMistake) {
        onMistake.accept(rule + ".");
        field.selectAll();
        field.setFocus();
        return Optional.empty();
    }

    void setRunning(boolean running) {
        if (!running && stop.isFocusControl()) {
            replay.setFocus();
        }
        stop.setEnabled(running);
    }

    void setFocus() {
        replay.setFocus();
    }
}
