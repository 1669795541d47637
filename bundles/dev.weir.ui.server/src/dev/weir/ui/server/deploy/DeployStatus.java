package dev.weir.ui.server.deploy;

import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.server.console.ServerConsole;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;

/** The outcome of the last deployment, in the status bar. Unlike a part's message, it stays until the next one. */
public final class DeployStatus extends WorkbenchWindowControlContribution {
    private static final int WIDTH = 560;
    private static final List<CLabel> LABELS = new ArrayList<>();
    private static Report current = Report.NONE;

    /** Any thread. An outcome is also written to the Console, where a long one can be read in full. */
    public static void show(Report report) {
        UiThread.later(() -> {
            current = report;
            LABELS.forEach(DeployStatus::paint);
            if (report.kind() != Report.Kind.PROGRESS) {
                ServerConsole.get().println(report.text(), report.kind() == Report.Kind.FAILURE);
            }
        });
    }

    @Override
    protected Control createControl(Composite parent) {
        var holder = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(holder);
        var label = new CLabel(holder, SWT.NONE);
        label.setMargins(4, 0, 4, 0);
        GridDataFactory.fillDefaults().hint(WIDTH, SWT.DEFAULT).grab(true, true).applyTo(label);
        label.addListener(SWT.MouseUp, event -> current.onClick().run());
        label.addDisposeListener(event -> LABELS.remove(label));
        LABELS.add(label);
        paint(label);
        return holder;
    }

    private static void paint(CLabel label) {
        String text = LegacyActionTools.escapeMnemonics(current.text());
        label.setText(text.lines().findFirst().orElse(" "));
        label.setToolTipText(text);
        label.setCursor(text.isEmpty() ? null : label.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        label.setImage(
                switch (current.kind()) {
                    case NONE -> null;
                    case PROGRESS -> WeirUi.image(DeployStatus.class, "redeploy");
                    case SUCCESS -> WeirUi.image(WeirUi.class, "passed");
                    case FAILURE -> WeirUi.image(WeirUi.class, "failed");
                });
    }
}
