package dev.weir.engine.context;

import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Restriction;
import dev.weir.plan.Context;
import java.util.List;

/**
 * {@code group … as}: a partition for each category, from the start. An event may belong to several. As in Esper, a
 * filter on the event type counts for nothing.
 */
final class CategoryController extends Controller {
    private final Context.Categories plan;

    CategoryController(Context.Categories plan, Site site) {
        super(site);
        this.plan = plan;
    }

    @Override
    List<Restriction> restrictions(Object key) {

        Condition category =
                scope.compiler().condition(plan.categories().get((Integer) key).condition());
        return List.of(new Restriction(
                plan.events().type().name(),
                event -> {
                    scope.frame().slots[plan.events().slot()] = event;
                    return scope.holds(category);
                },
                true));
    }

    @Override
    public void start() {
        for (int key = 0; key < plan.categories().size(); key++) {
            ContextProperties properties = newProperties();
            properties.set("label", plan.categories().get(key).label());
            open(key, properties, List.of());
        }
    }
}
