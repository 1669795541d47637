package dev.weir.engine.runtime;

import dev.weir.api.Property;
import dev.weir.engine.filter.Matches;
import dev.weir.engine.rows.BaseRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands an event to the statements on its own type, and a view of it to those on each supertype. */
final class Inheritance {
    private Inheritance() {}

    /** Every type's filters are tested first, so that a pattern which the event advances does not meet it again. */
    static void process(EventStream stream, BaseRow arrived, Matches matches) {
        BaseRow event = updated(stream, arrived);
        if (event == null) {
            return;
        }
        List<EventStream.Supertype> supertypes = stream.supertypes();
        BaseRow[] views = new BaseRow[supertypes.size()];
        stream.index().collect(event, matches);
        for (int i = 0; i < views.length; i++) {
            EventStream.Supertype supertype = supertypes.get(i);
            views[i] = view(supertype.stream(), event);
            supertype.stream().index().collect(views[i], supertype.matches());
        }
        matches.deliver(event);
        for (int i = 0; i < views.length; i++) {
            supertypes.get(i).matches().deliver(views[i]);
        }
    }

    /** After the supertypes' {@code update istream} statements; null if one drops it. */
    private static @Nullable BaseRow updated(EventStream stream, BaseRow arrived) {
        BaseRow event = arrived;
        for (EventStream.Supertype supertype : stream.supertypes()) {
            BaseRow before = view(supertype.stream(), event);
            BaseRow after = supertype.stream().intercept(before);
            if (after == null) {
                return null;
            }
            if (after != before) {
                event = event.copy();
                for (Property property : after.type().properties()) {
                    event.set(event.type().column(property.name()), after.get(property.name()));
                }
            }
        }
        return event;
    }

    private static BaseRow view(EventStream supertype, BaseRow event) {
        BaseRow view = supertype.rows().newRow();
        view.fill(event);
        view.standFor(event);
        return view;
    }
}
