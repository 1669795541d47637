package dev.weir.ui.latency;

import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** The line above a report: whose it is, in which mode it is measured, and whether it is live. */
final class Header {
    private static final DateTimeFormatter START =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    private final Combo application;
    private final Combo mode;
    private final Link state;

    Header(Composite parent, Consumer<String> onApplication, Consumer<LatencyMode> onMode, Consumer<String> onLink) {
        var bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(5)
                .margins(6, 2)
                .spacing(8, 0)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        application = combo(bar, "Application", 170);
        application.addListener(SWT.Selection, event -> onApplication.accept(application.getText()));
        mode = combo(bar, "Mode", 130);
        mode.setItems(Arrays.stream(LatencyMode.values()).map(Object::toString).toArray(String[]::new));
        mode.setToolTipText(
                "histogram: totals only\nsampled: also the hops of a sample\nfull: the hops of every event");
        mode.addListener(SWT.Selection, event -> onMode.accept(LatencyMode.values()[mode.getSelectionIndex()]));
        state = new Link(bar, SWT.NONE);
        state.addListener(SWT.Selection, event -> onLink.accept(event.text));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(state);
    }

    /** @param remarks in {@link Link}'s markup */
    void show(LatencyReport report, List<String> applications, boolean live, String remarks) {
        if (!List.of(application.getItems()).equals(applications)) {
            application.setItems(applications.toArray(String[]::new));
        }
        select(application, applications.indexOf(report.application()), live);
        select(mode, report.mode().ordinal(), live);
        state.setText(remarks + "Measured from " + START.format(Instant.ofEpochMilli(report.startedMs())) + ", for "
                + PathTable.count(report.elapsedMs() / 1000) + " s.");
    }

    private static void select(Combo combo, int index, boolean enabled) {
        combo.setEnabled(enabled);
        if (combo.getSelectionIndex() != index && !combo.getListVisible()) {
            combo.select(index);
        }
    }

    private static Combo combo(Composite bar, String label, int width) {
        new Label(bar, SWT.NONE).setText(label);
        var combo = new Combo(bar, SWT.READ_ONLY);
        GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(combo);
        return combo;
    }
}
