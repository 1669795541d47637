package dev.weir.ui.server.events;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.ui.editor.Views;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.widgets.Actions;
import dev.weir.ui.editor.widgets.Choice;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.ServerList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** Follows a node or statement of a running application, sends it events, and queries its named windows and tables. */
@SuppressWarnings("NullAway.Init") // The fields are set by createPartControl.
public final class EventsView extends ViewPart {
    public static final String ALL_OUTPUT = "All output";

    private Choice<Application> application;
    private Choice<String> target;
    private EventTail tail;
    private SendForm sendForm;
    private Action pause;

    /** Opens the view on a node or statement. */
    public static void show(Application application, String target) {
        Views.show(WeirUi.EVENTS_VIEW, EventsView.class, IWorkbenchPage.VIEW_ACTIVATE)
                .ifPresent(view -> {
                    view.application.select(application);
                    view.update();
                    view.target.select(target);
                    view.pause.setChecked(false);
                    view.update();
                });
    }

    @Override
    public void createPartControl(Composite parent) {
        var sash = new SashForm(parent, SWT.HORIZONTAL);
        Composite left = Forms.padded(sash, 1);
        Composite bar = Forms.wide(Forms.grid(left, 4));
        application = new Choice<>(bar, "Application:", Application::label, this::update);
        target = new Choice<>(bar, "Follow:", name -> name, this::update);
        tail = new EventTail(left);

        var tabs = new CTabFolder(sash, SWT.FLAT);
        sendForm = new SendForm(Forms.tab(tabs, "Send"), application::selected);
        new QueryForm(Forms.tab(tabs, "Query"), application::selected);
        tabs.setSelection(0);
        sash.setWeights(66, 34);

        pause = Actions.of("Pause", WeirUi.icon(EventsView.class, "pause"), this::update);
        pause.setChecked(false);
        IToolBarManager tools = getViewSite().getActionBars().getToolBarManager();
        tools.add(pause);
        tools.add(Actions.of("Clear Events", WeirUi.icon(EventsView.class, "clear"), tail::clear));
        Views.onVisibilityChange(this, parent, this::update);
        ServerList.get().follow(parent, this::update);
    }

    @Override
    public void setFocus() {
        tail.setFocus();
    }

    /** Following costs the server time, so it stops while nobody looks. */
    private void update() {
        application.setItems(ServerList.get().applications());
        Optional<ApplicationStatus> status = application.selected().flatMap(Application::status);
        target.setItems(status.map(EventsView::targetsOf).orElse(List.of()));
        sendForm.setTypes(status.map(ApplicationStatus::inputTypes).orElse(List.of()));
        if (status.isEmpty()) {
            tail.stop("No application is deployed. Press F9 to deploy one.");
        } else if (pause.isChecked() || !getSite().getPage().isPartVisible(this)) {
            tail.stop("Paused.");
        } else {
            tail.follow(
                    application.selected().orElseThrow(), target.selected().filter(name -> !name.equals(ALL_OUTPUT)));
        }
    }

    private static List<String> targetsOf(ApplicationStatus status) {
        List<String> targets = new ArrayList<>(List.of(ALL_OUTPUT));
        status.nodes().forEach(node -> targets.add(node.name()));
        status.nodes().forEach(node -> node.statements().forEach(each -> targets.add(node.name() + "." + each.name())));
        return targets;
    }
}
