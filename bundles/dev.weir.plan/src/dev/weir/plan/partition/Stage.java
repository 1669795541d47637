package dev.weir.plan.partition;

import dev.weir.plan.ModulePlan;
import dev.weir.plan.Node;
import dev.weir.plan.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Statements that run behind one shuffle. Each group of keys has an engine of its own for them. What they insert into
 * a stream that the stage itself reads stays in that engine.
 *
 * @param name unique in the module, and the same after an edit that leaves the key as it was
 * @param module its statements, and the variables that never change
 * @param inputs the streams that it reads, with the properties of their key. With none, an event may go anywhere
 * @param pins for each statement that sees only one value of the key, that value's parts
 */
public record Stage(
        String name,
        boolean isSingle,
        ModulePlan module,
        Map<String, List<KeyPath>> inputs,
        Map<String, List<Object>> pins)
        implements Node {
    /** What the engine for some of the keys has to run. */
    public ModulePlan moduleFor(Predicate<List<Object>> hasKey) {
        List<Statement> statements = module.statements().stream()
                .filter(statement -> !(pins.get(statement.name()) instanceof List<Object> key) || hasKey.test(key))
                .toList();
        return new ModulePlan(module.eventTypes(), statements, module.supertypes());
    }
}
