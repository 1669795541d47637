package dev.weir.epn;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.StatementAnnotation;
import dev.weir.epn.syntax.NetworkSyntax.Selector;
import dev.weir.epn.syntax.NetworkSyntax.Settings;
import dev.weir.epn.syntax.Value;
import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.Ordering;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What leaves a node, and which part of that a selector picks. */
public final class Outputs {
    private Outputs() {}

    /** The names that can stand in brackets after a processor. */
    public static List<String> names(ResolvedNode processor) {
        return Stream.concat(
                        processor.module().stream().flatMap(module -> names(module).stream()),
                        processor.hasLateStream() ? Stream.of(Ordering.LATE) : Stream.empty())
                .distinct()
                .toList();
    }

    private static List<String> names(ModulePlan module) {
        return withOutput(module)
                .flatMap(statement -> Stream.concat(
                        statement.named() ? Stream.of(statement.name()) : Stream.empty(),
                        statement.insertsInto().stream()))
                .distinct()
                .toList();
    }

    /** The annotations that can stand in brackets after a processor. */
    public static List<String> annotations(ModulePlan module) {
        return withOutput(module)
                .flatMap(statement -> statement.annotations().stream())
                .map(StatementAnnotation::name)
                .filter(name -> !name.equalsIgnoreCase("name"))
                .distinct()
                .toList();
    }

    /** What a processor sends along a connection without brackets. */
    static List<Flow> byDefault(ModulePlan module) {
        return module.statements().stream()
                .filter(Statement::isFinalSelect)
                .map(Outputs::flow)
                .toList();
    }

    static List<Flow> select(ModulePlan module, Selector selector) {
        String name = selector.name().text();
        if (selector.annotation()) {
            return flows(
                    module, statement -> statement.annotations().stream().anyMatch(each -> matches(each, selector)));
        }
        List<Flow> named =
                flows(module, statement -> statement.named() && statement.name().equals(name));
        return named.isEmpty()
                ? flows(module, statement -> statement.insertsInto().equals(Optional.of(name)))
                : named;
    }

    private static List<Flow> flows(ModulePlan module, Predicate<Statement> wanted) {
        return withOutput(module).filter(wanted).map(Outputs::flow).toList();
    }

    private static Stream<Statement> withOutput(ModulePlan module) {
        return module.statements().stream().filter(module.hasOutput());
    }

    private static Flow flow(Statement statement) {
        EventType type = requireNonNull(statement.outputType());
        boolean newRows = statement.body() instanceof Body.Select select
                        && select.selection().row() instanceof Expr.NewRow
                || statement.body() instanceof Body.On on
                        && on.action() instanceof Action.Select action
                        && action.selection().row() instanceof Expr.NewRow;
        String name = statement.insertsInto().orElse(newRows ? statement.name() : type.name());
        return new Flow(statement.name(), new EventType(name, type.properties(), type.javaClass()));
    }

    private static boolean matches(StatementAnnotation annotation, Selector selector) {
        Settings wanted = selector.attributes();
        return annotation.name().equalsIgnoreCase(selector.name().text())
                && (wanted == null
                        || wanted.entries().stream()
                                .allMatch(entry -> holds(
                                        annotation.values().get(entry.key().text()), entry.value())));
    }

    private static boolean holds(@Nullable Object attribute, Value wanted) {
        if (attribute instanceof List<?> list) {
            return list.stream().anyMatch(element -> holds(element, wanted));
        }
        if (attribute instanceof Number number && Parameters.toJava(wanted) instanceof Number other) {
            return number.doubleValue() == other.doubleValue();
        }
        return attribute != null && attribute.toString().equals(wanted.text());
    }
}
