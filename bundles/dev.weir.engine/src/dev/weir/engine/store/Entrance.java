package dev.weir.engine.store;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Dispatcher;
import dev.weir.engine.runtime.Partition;
import dev.weir.engine.runtime.Placement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Target;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code insert into} sends the rows of a named window. They travel as events do: they wait their turn, pass
 * {@code update istream}, show to patterns, and in a context go to the partitions that they belong to.
 */
public final class Entrance implements Target {
    private final String window;
    private final Partition root;
    private final @Nullable Placement context;
    /** Whether a row says nothing of its partition, and so stays in the one that it was sent from. */
    private final boolean staysWithSender;

    private Entrance(EventType window, Partition root, @Nullable Placement context) {
        this.window = window.name();
        this.root = root;
        this.context = context;
        staysWithSender = context != null && !context.canPlace(window);
    }

    /** @param context null for a window outside all contexts */
    public static void declare(EventType window, Partition root, @Nullable Placement context) {
        root.declareTarget(window.name(), new Entrance(window, root, context));
    }

    @Override
    public void insert(Row row, Scope from) {
        root.dispatcher().insertIntoWindow(() -> enter(row, from), from);
    }

    private void enter(Row sent, Scope from) {
        Dispatcher dispatcher = root.dispatcher();
        try {
            Row row = dispatcher.intercept(window, sent);
            if (row == null) {
                return;
            }
            List<Partition> owners = ownersOf(row, from.partition());
            dispatcher.announceArrival(window, row, owners);
            for (int i = 0; i < owners.size(); i++) {
                // Those who follow all partitions tell rows apart by identity.
                Row own = i == 0 ? row : ((BaseRow) row).copy();
                ((NamedWindow) owners.get(i).ownStore(window)).enter(own, from);
            }
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.fail(e);
        }
    }

    private List<Partition> ownersOf(Row row, Partition sender) {
        if (context == null) {
            return List.of(root);
        }
        if (staysWithSender && !sender.isOutside(window)) {
            return List.of(sender);
        }
        List<Partition> owners = new ArrayList<>(1);
        context.place(row, owners);
        return owners;
    }
}
