package dev.weir.ui.server.tree;

import dev.weir.ui.editor.widgets.Labels;
import dev.weir.ui.editor.widgets.Trees;
import dev.weir.ui.server.connection.ServerList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.viewers.IElementComparer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** Servers, their applications, nodes and statements, with live counters. */
public final class ServersView extends ViewPart {
    private final ServerList servers = ServerList.get();
    private final Set<List<String>> seenApplications = new HashSet<>();

    @SuppressWarnings("NullAway.Init") // Set by createPartControl.
    private TreeViewer tree;

    @Override
    public void createPartControl(Composite parent) {
        tree = new TreeViewer(parent, SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL);
        tree.setUseHashlookup(true);
        tree.setComparer(new SamePath());
        tree.setContentProvider(new Trees<>(Item.class, this::roots, Item::children));
        tree.setLabelProvider(Labels.styled(Item.class, Item::label, Item::image));
        tree.setInput(servers);
        tree.addDoubleClickListener(event -> selected().ifPresent(ServerActions::showEvents));

        var menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(shown -> {
            selected().ifPresent(item -> ServerActions.of(item).forEach(shown::add));
            shown.add(new Separator());
            shown.add(ServerActions.addRemote());
        });
        tree.getTree().setMenu(menu.createContextMenu(tree.getTree()));
        tree.getTree().addDisposeListener(event -> menu.dispose());

        Action start = ServerActions.startLocal();
        Action stop = ServerActions.stopLocal();
        List.of(start, stop, ServerActions.addRemote())
                .forEach(getViewSite().getActionBars().getToolBarManager()::add);
        servers.follow(parent, () -> {
            start.setEnabled(servers.local().state().client().isEmpty());
            stop.setEnabled(!start.isEnabled());
            tree.refresh();
            expandNewApplications();
        });
    }

    @Override
    public void setFocus() {
        tree.getTree().setFocus();
    }

    private List<Item.OfServer> roots() {
        return servers.all().stream()
                .map(server -> new Item.OfServer(server, server.state()))
                .toList();
    }

    private Optional<Item> selected() {
        return Optional.ofNullable((Item) tree.getStructuredSelection().getFirstElement());
    }

    private void expandNewApplications() {
        Set<List<String>> before = Set.copyOf(seenApplications);
        seenApplications.clear();
        for (Item server : roots()) {
            for (Item application : server.children()) {
                seenApplications.add(application.path());
                if (!before.contains(application.path())) {
                    tree.expandToLevel(server, 1);
                    tree.expandToLevel(application, 1);
                }
            }
        }
    }

    private static final class SamePath implements IElementComparer {
        @Override
        public boolean equals(Object one, Object other) {
            return keyOf(one).equals(keyOf(other));
        }

        @Override
        public int hashCode(Object element) {
            return keyOf(element).hashCode();
        }

        private static Object keyOf(Object element) {
            return element instanceof Item item ? item.path() : element;
        }
    }
}
