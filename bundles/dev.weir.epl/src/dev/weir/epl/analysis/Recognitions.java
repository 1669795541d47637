package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.RecognizeClause;
import dev.weir.epl.ast.RowDefinition;
import dev.weir.epl.ast.RowVariable;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.Recognize;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** {@code match_recognize}: its definitions and measures. */
final class Recognitions {
    private static final Map<String, Recognize.Skip> SKIPS = Map.of(
            "match skip past last row", Recognize.Skip.PAST_LAST_ROW,
            "match skip to next row", Recognize.Skip.TO_NEXT_ROW,
            "match skip to current row", Recognize.Skip.TO_CURRENT_ROW);

    /** @param all every event that it matched; null unless it is repeated */
    private record Variable(Symbol symbol, Expr.Slot event, Expr.@Nullable Slot all, Set<String> before) {
        Binding binding() {
            return Binding.local(symbol, all != null ? all : event);
        }
    }

    private final RecognizeClause node;
    private final Scope root;
    private final StatementState state;
    private final Map<String, Variable> variables = new LinkedHashMap<>();

    Recognitions(RecognizeClause node, Scope root) {
        this.node = node;
        this.root = root;
        this.state = root.state();
    }

    Recognize analyze(Binding stream) {
        Type type = stream.value().type();
        int slot = state.newSlot();
        List<Expr> partitionBy =
                Expressions.all(node.getPartitionBy(), root.with(stream).in("'partition by'"));
        RowPatterns patterns = new RowPatterns(root);
        Recognize.Regex pattern = patterns.of(node.getPattern());
        patterns.uses()
                .forEach((name, use) -> variables.put(
                        name,
                        new Variable(
                                state.declare(use.first(), Symbol.Kind.TAG, name, type),
                                new Expr.Slot(state.newSlot(), type),
                                use.repeated() ? new Expr.Slot(state.newSlot(), new ArrayType(type)) : null,
                                use.before())));
        EcoreUtil2.eAllOfType(node.getPattern(), RowVariable.class)
                .forEach(use ->
                        state.use(use, "name", variable(use, use.getName()).symbol()));
        Map<String, Expr> definitions = definitions();
        List<Recognize.Variable> planned = variables.values().stream()
                .map(variable -> new Recognize.Variable(
                        variable.symbol().name(),
                        variable.event().slot(),
                        variable.all() == null ? -1 : variable.all().slot(),
                        definitions.get(variable.symbol().name())))
                .toList();
        return new Recognize(
                slot,
                partitionBy,
                measures(),
                node.isAllMatches(),
                skip(),
                pattern,
                node.getInterval() == null ? null : Periods.positive(node.getInterval(), root.in("'interval'")),
                node.isOrTerminated(),
                planned);
    }

    private Variable variable(EObject use, String name) {
        Variable variable = variables.get(name);
        if (variable == null) {
            throw Rejection.unknown(
                    Nodes.range(use, "name"),
                    EplCode.INVALID_MATCH_RECOGNIZE,
                    "'" + name + "' is not in the pattern.",
                    name,
                    variables.keySet(),
                    "Add it there, or remove this definition.");
        }
        return variable;
    }

    private Map<String, Expr> definitions() {
        Map<String, Expr> definitions = new HashMap<>();
        for (RowDefinition definition : node.getDefinitions()) {
            Variable own = variable(definition, definition.getName());
            state.use(definition, "name", own.symbol());
            List<Binding> earlier = variables.values().stream()
                    .filter(other ->
                            other != own && own.before().contains(other.symbol().name()))
                    .map(Variable::binding)
                    .toList();
            Scope scope = root.with(earlier)
                    .with(new Binding(own.symbol(), null, own.event(), true, Binding.History.HELD))
                    .in("'define'")
                    .with(Scope.Lookback.DEFINITION);
            if (definitions.put(definition.getName(), Expressions.condition(definition.getCondition(), scope))
                    != null) {
                throw Rejection.ofName(
                        definition,
                        EplCode.DUPLICATE_NAME,
                        "'" + definition.getName() + "' is already defined. Join the two conditions with 'and'.");
            }
        }
        return definitions;
    }

    private Expr measures() {
        Scope scope = root.with(
                        variables.values().stream().map(Variable::binding).toList())
                .in("'measures'")
                .aggregating(new Folds());
        SelectList measures = new SelectList(scope, List.of());
        for (SelectItem measure : node.getMeasures()) {
            if (measure.getName() == null) {
                throw Rejection.of(measure, EplCode.INVALID_MATCH_RECOGNIZE, "A measure needs a name. Add 'as name'.");
            }
        }
        return measures.add(node.getMeasures()).row();
    }

    private Recognize.Skip skip() {
        Recognize.Skip skip = node.getSkip().isEmpty()
                ? Recognize.Skip.PAST_LAST_ROW
                : SKIPS.get(String.join(" ", node.getSkip()).toLowerCase(Locale.ROOT));
        if (skip == null) {
            throw Rejection.of(
                    Nodes.range(node, "skip"),
                    EplCode.SYNTAX,
                    "Expected 'match skip' and then 'past last row', 'to next row' or 'to current row'.");
        }
        return skip;
    }

    /** In a measure, an aggregate runs over the events of the one repeated variable that it names. */
    private final class Folds implements Aggregator {
        private final Map<Variable, Expr.Slot> items = new LinkedHashMap<>();

        @Override
        public Scope argumentScope(Scope scope) {
            variables.values().stream()
                    .filter(variable -> variable.all() != null)
                    .forEach(variable -> items.computeIfAbsent(
                            variable,
                            key -> new Expr.Slot(state.newSlot(), key.event().type())));
            return Aggregator.super
                    .argumentScope(scope)
                    .with(items.entrySet().stream()
                            .map(item -> Binding.local(item.getKey().symbol(), item.getValue()))
                            .toList());
        }

        @Override
        public Expr add(AggregateCall call, EObject written) {
            List<Map.Entry<Variable, Expr.Slot>> read = items.entrySet().stream()
                    .filter(item ->
                            call.arguments().stream().anyMatch(argument -> Terms.reads(argument, item.getValue())))
                    .toList();
            if (read.size() != 1) {
                throw Rejection.of(
                        written,
                        EplCode.INVALID_MATCH_RECOGNIZE,
                        "An aggregate in a measure runs over exactly one repeated variable."
                                + " Name one that has a quantifier, as in count(B.id) for B+.");
            }
            return new Expr.Fold(
                    call,
                    Objects.requireNonNull(read.getFirst().getKey().all()),
                    read.getFirst().getValue().slot());
        }
    }
}
