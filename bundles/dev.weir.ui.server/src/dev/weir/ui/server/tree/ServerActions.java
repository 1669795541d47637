package dev.weir.ui.server.tree;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.client.WeirClient;
import dev.weir.ui.editor.StatusLine;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.widgets.Actions;
import dev.weir.ui.editor.widgets.Dialogs;
import dev.weir.ui.server.connection.Address;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.Server;
import dev.weir.ui.server.connection.ServerList;
import dev.weir.ui.server.console.ServerConsole;
import dev.weir.ui.server.events.EventsView;
import dev.weir.ui.server.replay.ReplayView;
import java.util.List;
import java.util.OptionalInt;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ImageDescriptor;
import org.osgi.service.prefs.BackingStoreException;

/** What can be done to each kind of row in the Servers view. */
final class ServerActions {
    private ServerActions() {}

    static List<Action> of(Item item) {
        Action follow = Actions.of("Follow Events", icon("events"), () -> showEvents(item));
        return switch (item) {
            case Item.OfServer server -> ofServer(server);
            case Item.OfApplication application -> ofApplication(application, follow);
            case Item.OfNode node -> List.of(follow);
            case Item.OfStatement statement -> List.of(follow, why(statement), switchStatement(statement));
        };
    }

    static void showEvents(Item item) {
        switch (item) {
            case Item.OfServer server -> ServerConsole.reveal();
            case Item.OfApplication application -> EventsView.show(application.application(), EventsView.ALL_OUTPUT);
            case Item.OfNode node ->
                EventsView.show(node.parent().application(), node.status().name());
            case Item.OfStatement statement ->
                EventsView.show(statement.parent().parent().application(), statement.qualifiedName());
        }
    }

    static Action startLocal() {
        return Actions.of(
                "Start Local Server",
                icon("start"),
                () -> ServerList.get()
                        .local()
                        .change("Starting the local server", Address.Local.server()::findOrStart));
    }

    static Action stopLocal() {
        return Actions.of(
                "Stop Local Server",
                icon("stop"),
                () -> ServerList.get().local().change("Stopping the local server", Address.Local.server()::stop));
    }

    static Action addRemote() {
        return Actions.of("Add Remote Server...", icon("add"), () -> new RemoteServerDialog(UiThread.shell()).open());
    }

    private static List<Action> ofServer(Item.OfServer item) {
        Server server = item.server();
        Action target =
                Actions.of("Deploy to This Server", () -> ServerList.get().setTarget(server));
        target.setChecked(ServerList.get().target() == server);
        if (server.isLocal()) {
            return List.of(item.state().client().isPresent() ? stopLocal() : startLocal(), target);
        }
        return List.of(target, Actions.of("Remove from List", () -> remove(server)));
    }

    private static List<Action> ofApplication(Item.OfApplication item, Action follow) {
        Application application = item.application();
        Action pause = item.status().state() == ApplicationStatus.State.RUNNING
                ? Actions.of("Suspend", icon("pause"), () -> application.change("Suspending", WeirClient::suspend))
                : Actions.of("Resume", icon("start"), () -> application.change("Resuming", WeirClient::resume));
        Action rollBack = Actions.of(
                "Roll Back",
                () -> application.change("Rolling back", (client, name) -> client.rollback(name, OptionalInt.empty())));
        Action undeploy = Actions.of("Undeploy...", icon("stop"), () -> {
            if (Dialogs.confirm("Undeploy", "Remove " + application.label() + " and discard its state?", "Undeploy")) {
                application.change("Undeploying", WeirClient::undeploy);
            }
        });
        Action replay = Actions.of("Replay History...", icon("replay"), () -> ReplayView.show(application));
        return List.of(follow, replay, pause, rollBack, undeploy);
    }

    private static Action why(Item.OfStatement item) {
        Application application = item.parent().parent().application();
        return Actions.of(
                "Why...",
                () -> application
                        .client()
                        .ifPresent(client -> new WhyDialog(client, application, item.qualifiedName()).open()));
    }

    private static Action switchStatement(Item.OfStatement item) {
        boolean enable = !item.status().enabled();
        return Actions.of(
                enable ? "Switch On" : "Switch Off",
                () -> item.parent()
                        .parent()
                        .application()
                        .change(
                                "Switching a statement of",
                                (client, name) -> client.setEnabled(name, item.qualifiedName(), enable)));
    }

    private static void remove(Server server) {
        try {
            ServerList.get().remove(server);
        } catch (BackingStoreException e) {
            StatusLine.showError("Cannot save the list of servers. " + e.getMessage());
        }
    }

    private static ImageDescriptor icon(String name) {
        return WeirUi.icon(ServerActions.class, name);
    }
}
