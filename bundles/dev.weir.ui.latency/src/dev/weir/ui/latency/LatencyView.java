package dev.weir.ui.latency;

import dev.weir.client.Recordings;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import dev.weir.ui.designer.FileChooser;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirUi;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** Shows the latency of a running application, or a recording of it, and optionally a baseline to compare with. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before anything else.
public final class LatencyView extends ViewPart {
    private static final String GO_LIVE = "live";
    private static final String STOP_COMPARING = "alone";

    private static final String MODE_HELP =
            "Mode\nhistogram: totals only\nsampled: also the hops of a sample\nfull: the hops of every event";
    private static final List<String> MODES =
            Stream.of(LatencyMode.values()).map(Object::toString).toList();

    private record Recording(String name, LatencyReport report) {}

    private final StackLayout pages = new StackLayout();
    private final Action pause = action("Pause", "pause", Action.AS_CHECK_BOX, this::refresh);
    private final Action reset = action("Reset the measurement", "reset", Action.AS_PUSH_BUTTON, this::reset);
    private final List<Action> needingAReport = List.of(
            action("Save as a recording…", "save", Action.AS_PUSH_BUTTON, () -> saveAs(ReportFile.RECORDING)),
            action("Compare with a recording…", "compare", Action.AS_PUSH_BUTTON, () -> choose(this::compareWith)),
            action("Export CSV…", null, Action.AS_PUSH_BUTTON, () -> saveAs(ReportFile.CSV)),
            action("Export HTML report…", null, Action.AS_PUSH_BUTTON, () -> saveAs(ReportFile.HTML)));

    private Label message;
    private Link remarks;
    private ChoiceTool application;
    private ChoiceTool mode;
    private ReportPanel panel;
    private LatencyFeed feed;
    private LatencyFeed.Reading live = new LatencyFeed.Unavailable("");
    private @Nullable Recording recording;
    private @Nullable Recording baseline;

    @Override
    public void createPartControl(Composite parent) {
        var root = new Composite(parent, SWT.NONE);
        root.setLayout(pages);
        var empty = new Composite(root, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(empty);
        message = new Label(empty, SWT.WRAP | SWT.CENTER);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, true)
                .applyTo(message);

        var content = new Composite(root, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(content);
        feed = new LatencyFeed(root, this::receive);
        application = new ChoiceTool("Application", feed::choose);
        mode = new ChoiceTool(MODE_HELP, this::switchMode);
        remarks = new Link(content, SWT.NONE);
        remarks.addListener(SWT.Selection, event -> follow(event.text));
        GridDataFactory.fillDefaults().indent(6, 2).applyTo(remarks);
        panel = new ReportPanel(content);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(panel);
        contributeActions();
        refresh();
    }

    @Override
    public void setFocus() {
        pages.topControl.setFocus();
    }

    /** Shows a recording in place of the running application. */
    public void open(Path file) {
        load(file, loaded -> {
            recording = loaded;
            panel.statements().clear();
        });
    }

    /** Shows how each figure differs from that of a recording. */
    public void compareWith(Path file) {
        load(file, loaded -> baseline = loaded);
    }

    /** Starts to write the report that is shown, if there is one. */
    public Optional<Job> save(ReportFile form, Path file) {
        return report().map(report -> FileChooser.inBackground("Saving " + file, () -> form.write(report, file)));
    }

    private void receive(LatencyFeed.Reading reading) {
        live = reading;
        if (reading instanceof LatencyFeed.Measured measured) {
            panel.statements().show(measured.status());
        }
        refresh();
    }

    private Optional<LatencyReport> report() {
        if (recording != null) {
            return Optional.of(recording.report);
        }
        return live instanceof LatencyFeed.Measured measured ? Optional.of(measured.report()) : Optional.empty();
    }

    private void refresh() {
        boolean following = recording == null && !pause.isChecked();
        LatencyReport report = report().orElse(null);
        feed.setRunning(following);
        pause.setEnabled(recording == null);
        reset.setEnabled(following && report != null);
        needingAReport.forEach(action -> action.setEnabled(report != null));
        showChoices(following);
        if (report != null) {
            showRemarks(report);
            panel.show(report, baseline == null ? null : baseline.report);
        } else if (live instanceof LatencyFeed.Unavailable(String reason)) {
            message.setText(reason.replace("&", "&&"));
            message.requestLayout();
        }
        Control page = (report == null ? message : panel).getParent();
        if (pages.topControl != page) {
            pages.topControl = page;
            page.getParent().layout();
        }
    }

    private void showChoices(boolean following) {
        boolean changed;
        if (following && live instanceof LatencyFeed.Measured measured) {
            changed =
                    application.show(measured.applications(), measured.report().application());
            changed |= mode.show(MODES, measured.report().mode().toString());
        } else {
            changed = application.show(List.of(), "");
            changed |= mode.show(List.of(), "");
        }
        if (changed) {
            getViewSite().getActionBars().getToolBarManager().update(true);
            getViewSite().getActionBars().updateActionBars();
        }
    }

    private void showRemarks(LatencyReport report) {
        String text = remarks(report);
        if (!text.equals(remarks.getText()) || text.isEmpty() == remarks.getVisible()) {
            remarks.setText(text);
            remarks.setVisible(!text.isEmpty());
            ((GridData) remarks.getLayoutData()).exclude = text.isEmpty();
            remarks.requestLayout();
        }
    }

    private String remarks(LatencyReport report) {
        String source = pause.isChecked() ? "Paused. " : "";
        if (recording != null) {
            source = "Recording " + recording.name + ": " + report.elapsedMs() / 1000 + " s in the mode "
                    + report.mode() + " (<a href=\"" + GO_LIVE + "\">close</a>). ";
        }
        return baseline == null
                ? source
                : source + "Compared with " + baseline.name + " (<a href=\"" + STOP_COMPARING + "\">stop</a>). ";
    }

    private void follow(String link) {
        if (link.equals(GO_LIVE)) {
            recording = null;
        } else {
            baseline = null;
        }
        refresh();
    }

    private void switchMode(String choice) {
        LatencyMode wanted = LatencyMode.values()[MODES.indexOf(choice)];
        report().ifPresent(report -> feed.send(
                "Switching the latency mode",
                report.application(),
                (client, name) -> client.setLatencyMode(name, wanted)));
    }

    private void reset() {
        report().ifPresent(report -> feed.send("Resetting latency", report.application(), WeirClient::resetLatency));
    }

    private void load(Path file, Consumer<Recording> use) {
        FileChooser.inBackground("Opening " + file, () -> {
            String name = String.valueOf(file.getFileName()).replace("&", "&&").replace('<', '‹');
            var loaded = new Recording(name, Recordings.open(file));
            UiThread.later(panel, () -> {
                use.accept(loaded);
                refresh();
            });
        });
    }

    private void choose(Consumer<Path> use) {
        FileChooser.toOpen(getSite().getShell(), ReportFile.RECORDING.extension())
                .ifPresent(use);
    }

    private void saveAs(ReportFile form) {
        report().flatMap(report -> FileChooser.toSave(
                        getSite().getShell(), null, report.application() + "-latency", form.extension()))
                .ifPresent(file -> save(form, file));
    }

    private void contributeActions() {
        Action open = action("Open a recording…", "open", Action.AS_PUSH_BUTTON, () -> choose(this::open));
        IToolBarManager tools = getViewSite().getActionBars().getToolBarManager();
        IMenuManager menu = getViewSite().getActionBars().getMenuManager();
        tools.add(application);
        tools.add(mode);
        tools.add(pause);
        tools.add(reset);
        tools.add(new Separator());
        tools.add(open);
        menu.add(open);
        for (Action action : needingAReport) {
            menu.add(action);
            if (action.getImageDescriptor() != null) {
                tools.add(action);
            }
        }
    }

    private static Action action(String label, @Nullable String icon, int style, Runnable effect) {
        var action = new Action(label, style) {
            @Override
            public void run() {
                effect.run();
            }
        };
        action.setToolTipText(label);
        if (icon != null) {
            action.setImageDescriptor(WeirUi.icon(LatencyView.class, icon));
        }
        return action;
    }
}
