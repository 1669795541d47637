package dev.weir.engine.context;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Restriction;
import dev.weir.plan.Context;
import java.util.List;
import java.util.stream.IntStream;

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

        Condition category = conditionOf((Integer) key);
        return List.of(new Restriction(
                plan.events().type().name(),
                event -> {
                    scope.frame().slots[plan.events().slot()] = event;
                    return scope.holds(category);
                },
                true));
    }

    @Override
    List<Object> keysOf(Row event, Likeness likeness) {
        scope.frame().slots[plan.events().slot()] = event;
        return IntStream.range(0, plan.categories().size())
                .filter(key -> scope.holds(conditionOf(key)))
                .<Object>mapToObj(Integer::valueOf)
                .toList();
    }

    private Condition conditionOf(int category) {
        return scope.compiler().condition(plan.categories().get(category).condition());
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
