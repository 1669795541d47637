package dev.weir.engine.assembly;

import dev.weir.api.Row;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Assignments;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Store;
import dev.weir.engine.source.ContainedRows;
import dev.weir.engine.source.Sources;
import dev.weir.engine.store.StoreAction;
import dev.weir.plan.Action;
import dev.weir.plan.Fusion;
import dev.weir.plan.Source;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds {@code on} statements and {@code update istream}. */
final class OnStatements {
    private OnStatements() {}

    static void assemble(Source trigger, Action plan, Scope scope) {
        Runnable action = action(plan, trigger, scope);
        if (trigger instanceof Source.Events events
                && scope.compiler().once("reads columns", plan, () -> readsOnlyColumns(plan, scope))) {
            scope.addPart(
                    new Subscription(scope, events, Subscription.Phase.MAIN, false) {
                        @Override
                        public void deliver(BaseRow event) {
                            scope.frame().slots[events.slot()] = event;
                            action.run();
                        }
                    },
                    trigger);
            return;
        }
        scope.addPart(
                Sources.open(trigger, scope, Subscription.Phase.MAIN, (inserted, removed) -> {
                    // As in Esper, only the last of several events that come together sets variables.
                    boolean lastOnly = plan instanceof Action.SetVariables && inserted.size() > 1;
                    for (Row event : lastOnly ? List.of(inserted.getLast()) : inserted) {
                        if (scope.statement().isEnabled()) {
                            scope.frame().slots[trigger.slot()] = event;
                            action.run();
                        }
                    }
                }),
                trigger);
    }

    /** Whether the action is done with its trigger when it returns, so that the event need not be copied. */
    private static boolean readsOnlyColumns(Action plan, Scope scope) {
        return plan instanceof Action.OnStore
                && !(plan instanceof Action.Select)
                && scope.statement().plan().subqueries().isEmpty()
                && !Fusion.readsWholeEvents(plan);
    }

    /** @param trigger null for an on-demand query */
    static Runnable action(Action plan, @Nullable Source trigger, Scope scope) {
        return switch (plan) {
            case Action.OnStore onStore -> new StoreAction(onStore, trigger, scope);
            case Action.SetVariables set -> () -> setVariables(set, scope);
            case Action.Split split -> () -> split(split, trigger, scope);
        };
    }

    private static void setVariables(Action.SetVariables plan, Scope scope) {
        Assignments.toVariables(plan.assignments(), scope);
        BaseRow values = scope.compiler().rows(plan.type()).newRow();
        for (int column = 0; column < plan.type().size(); column++) {
            values.setExact(
                    column,
                    scope.partition()
                            .variable(plan.type().property(column).name())
                            .get());
        }
        scope.statement().emit(values, true);
    }

    private static void split(Action.Split plan, @Nullable Source trigger, Scope scope) {
        Frame frame = scope.frame();
        boolean taken = false;
        for (Action.Insert insert : plan.inserts()) {
            if (plan.all() || !taken) {
                taken |= insert.each() == null
                        ? insert(insert, trigger == null, scope)
                        : insertEach(insert, insert.each(), scope);
            }
        }
        if (!taken && trigger != null && frame.slots[trigger.slot()] instanceof Row event) {
            scope.statement().emit(event, true);
        }
    }

    private static boolean insertEach(Action.Insert insert, Source.Contained each, Scope scope) {
        Row parent =
                (Row) Objects.requireNonNull(scope.frame().slots[each.parent().slot()]);
        boolean taken = false;
        for (Row row : Objects.requireNonNullElse(new ContainedRows(each, scope).of(parent), List.<Row>of())) {
            scope.frame().slots[each.slot()] = row;
            taken |= insert(insert, false, scope);
        }
        return taken;
    }

    /** Whether its condition held. */
    private static boolean insert(Action.Insert insert, boolean onDemand, Scope scope) {
        if (!scope.compiler().condition(insert.where()).test(scope.frame())) {
            return false;
        }
        BaseRow row = (BaseRow) scope.compiler().value(insert.row()).require(scope.frame());
        if (!onDemand) {
            scope.insert(insert.target(), row);
            return true;
        }
        for (Store store : scope.partition().stores(insert.target())) {
            store.insert(row.copy(), scope);
            if (store.answersWithChangedRows()) {
                scope.statement().emit(row, true);
            }
        }
        return true;
    }
}
