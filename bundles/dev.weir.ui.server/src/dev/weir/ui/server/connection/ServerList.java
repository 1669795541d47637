package dev.weir.ui.server.connection;

import dev.weir.ui.editor.UiThread;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;

/**
 * The local server, the remote ones that the workspace remembers, and which of them deployments go to. The target is
 * not remembered: after a restart, the Deploy key must not surprise anyone by reaching a remote server.
 */
public final class ServerList {
    private static final String URL = "url";
    private static final String TOKEN_FILE = "tokenFile";
    private static final ServerList INSTANCE = new ServerList();

    private final Preferences stored =
            InstanceScope.INSTANCE.getNode("dev.weir.ui.server").node("remote");
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final List<Server> servers = new CopyOnWriteArrayList<>();
    private volatile Server target = new Server(new Address.Local(), this::changed);

    private ServerList() {
        watch(target);
        try {
            for (String name : stored.childrenNames()) {
                Preferences remote = stored.node(name);
                var address =
                        new Address.Remote(name, URI.create(remote.get(URL, "")), Path.of(remote.get(TOKEN_FILE, "")));
                watch(new Server(address, this::changed));
            }
        } catch (BackingStoreException e) {
            ILog.of(ServerList.class).error("Cannot read the list of remote servers", e);
        }
    }

    public static ServerList get() {
        return INSTANCE;
    }

    public List<Server> all() {
        return List.copyOf(servers);
    }

    public List<Application> applications() {
        return servers.stream()
                .flatMap(server ->
                        server.state().applications().stream().map(found -> new Application(server, found.name())))
                .toList();
    }

    public Server local() {
        return servers.getFirst();
    }

    public Server target() {
        return target;
    }

    public void setTarget(Server server) {
        target = server;
        changed();
    }

    public void add(Address.Remote address) throws BackingStoreException {
        Preferences remote = stored.node(address.name());
        remote.put(URL, address.url().toString());
        remote.put(TOKEN_FILE, address.tokenFile().toString());
        stored.flush();
        watch(new Server(address, this::changed));
        changed();
    }

    public void remove(Server server) throws BackingStoreException {
        server.stopPolling();
        servers.remove(server);
        setTarget(target == server ? local() : target);
        stored.node(server.name()).removeNode();
        stored.flush();
    }

    /** Listeners run on the UI thread. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Runs a listener now, and on each change for as long as a widget lives. */
    public void follow(Widget owner, Runnable listener) {
        addListener(listener);
        owner.addListener(SWT.Dispose, event -> listeners.remove(listener));
        listener.run();
    }

    private void changed() {
        UiThread.later(() -> listeners.forEach(Runnable::run));
    }

    private void watch(Server server) {
        servers.add(server);
        server.pollIn(0);
    }
}
