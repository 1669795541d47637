package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.WindowCall;
import dev.weir.epl.ast.WindowChain;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.ExtensionClass;
import dev.weir.plan.Expr;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import dev.weir.plan.Windows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** The windows after a source, in order: perhaps {@code #groupwin}, then data windows, then perhaps a statistic. */
final class WindowChains {
    /** @param rest the windows after the statistic, which take its rows as a stream of their own */
    record Result(Windows windows, Stream.@Nullable Stage stage, List<WindowCall> rest) {}

    private static final Set<String> STATISTICS = Set.of("size", "uni", "linest", "correl", "weighted_avg");

    private WindowChains() {}

    /**
     * @param combination "union" or "intersection", if written after the alias
     * @param scope has the event as its innermost binding
     */
    static Result of(@Nullable WindowChain chain, @Nullable String combination, Scope scope) {
        return chain == null
                ? new Result(Windows.NONE, null, List.of())
                : of(chain, chain.getWindows(), combination, scope);
    }

    static Result of(WindowChain chain, List<WindowCall> nodes, @Nullable String combination, Scope scope) {
        List<WindowCall> rest = List.of();
        Map<Expression, Expr> keys = new LinkedHashMap<>();
        List<Window> stack = new ArrayList<>();
        Stream.Stage stage = null;
        boolean merged = false;
        for (WindowCall node : nodes) {
            if (stage != null && !node.getName().equals("merge")) {
                require(
                        keys.isEmpty() || merged,
                        node,
                        "A window after a grouped statistic covers all groups. Put #merge and the keys before it.");
                rest = nodes.subList(nodes.indexOf(node), nodes.size());
                break;
            }
            ExtensionClass own =
                    Catalog.find(Catalog.Kind.WINDOW, node.getName()).isPresent()
                            ? null
                            : ExtensionCalls.find(Catalog.Kind.WINDOW, node.getName(), node, scope);
            if (own == null) {
                checkBuiltIn(node, scope);
            }
            scope.state().use(node, "name", Symbol.builtIn(Symbol.Kind.WINDOW, node.getName()));
            Call call = Call.of(node, node.getName(), node.getArguments(), scope, Catalog.Kind.WINDOW);
            if (call.name().equals("merge")) {
                require(!keys.isEmpty(), node, "'merge' ends a 'groupwin', and there is none. Remove it.");
                merged = true;
                continue;
            }
            require(
                    !merged || STATISTICS.contains(call.name()),
                    node,
                    "Only a statistic can follow 'merge'. Use 'insert into', and put this window on the new stream.");
            if (call.name().equals("groupwin")) {
                require(
                        node == nodes.getFirst(),
                        node,
                        "'groupwin' must come first, and only once. Move it, and list all its keys there.");
                call.takes(1, Integer.MAX_VALUE)
                        .values()
                        .forEach(key -> keys.put(key, DataWindows.key(key, call, scope)));
            } else if (STATISTICS.contains(call.name())) {
                stage = Statistics.of(call, keys, merged, scope);
            } else {
                Window window = own == null ? DataWindows.of(call, scope) : ExtensionCalls.window(own, call, scope);
                require(
                        !window.isBatch() || stack.stream().noneMatch(Window::isBatch),
                        node,
                        "A stream can have one batch window. For time and count together, use #time_length_batch.");
                stack.add(window);
            }
        }
        require(
                !stack.isEmpty() || stage != null,
                chain.getWindows().getFirst(),
                "'groupwin' needs a window after it. Add one, such as #length(10).");
        String combined = chain.getCombination() != null
                ? chain.getCombination()
                : Objects.requireNonNullElse(combination, "intersection");
        require(
                combined.matches("(?i)union|intersection"),
                chain,
                "There is no 'retain-" + combined + "'. Write retain-union or retain-intersection.");
        return new Result(
                new Windows(
                        List.copyOf(keys.values()),
                        List.copyOf(stack),
                        combined.equalsIgnoreCase("union") && stack.size() > 1),
                stage,
                rest);
    }

    private static void checkBuiltIn(WindowCall node, Scope scope) {

        String name = node.getName();
        Catalog.Entry entry = Catalog.find(Catalog.Kind.WINDOW, name)
                .filter(found -> found.name().equals(name))
                .orElseThrow(() -> Rejection.unknown(
                        Nodes.range(node, "name"),
                        EplCode.UNKNOWN_WINDOW,
                        "There is no window '" + name + "'.",
                        name,
                        allNames(scope),
                        "The usual ones are length, time, length_batch, time_batch, unique and keepall."));
        if (node.getNamespace() != null && !node.getNamespace().equals(entry.namespace())) {
            throw Rejection.of(
                            Nodes.range(node, "namespace"),
                            EplCode.UNKNOWN_WINDOW,
                            "'" + name + "' is not in '" + node.getNamespace() + "'. Write ." + entry.namespace() + ":"
                                    + name + " or #" + name + ".")
                    .replacedBy(entry.namespace());
        }
    }

    private static List<String> allNames(Scope scope) {
        List<String> names = new ArrayList<>(Catalog.names(Catalog.Kind.WINDOW));
        names.addAll(ExtensionCalls.names(Catalog.Kind.WINDOW, scope));
        return names;
    }

    private static void require(boolean condition, EObject node, String message) {
        if (!condition) {
            throw Rejection.of(node, EplCode.INVALID_WINDOW, message);
        }
    }
}
