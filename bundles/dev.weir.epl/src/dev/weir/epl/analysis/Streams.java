package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.DerivedSource;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.PatternSource;
import dev.weir.epl.ast.PatternTerm;
import dev.weir.epl.ast.RetainClause;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.ast.WindowChain;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import dev.weir.plan.Windows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One item of a {@code from} clause, or the trigger of an {@code on} statement. */
final class Streams {
    /** @param rows null for a pattern */
    record Analyzed(Stream stream, Binding binding, Declared.@Nullable Rows rows) {
        boolean isStore() {
            return stream.source().holdsRows();
        }

        boolean isTable() {
            return rows instanceof Declared.Table;
        }
    }

    private final StreamSpec node;
    private final int slot;
    private final Scope scope;
    private final StatementState state;
    private Declared.@Nullable Rows rows;

    private Streams(StreamSpec node, int slot, Scope scope) {
        this.node = node;
        this.slot = slot;
        this.scope = scope;
        this.state = scope.state();
    }

    /** @param retain a later stream's {@code RETAIN}, which covers this one if it has no window */
    static Analyzed of(StreamSpec node, int slot, @Nullable RetainClause retain, Scope scope) {
        return new Streams(node, slot, scope).analyze(retain);
    }

    static Analyzed matching(PatternTerm term, int slot, Scope scope) {
        Source source = new Patterns(scope).matches(term, List.of(), slot);
        Binding binding = new Binding(null, null, new Expr.Slot(slot, source.type()), true, Binding.History.UNBOUNDED);
        return new Analyzed(new Stream(source, Windows.NONE, null, false), binding, null);
    }

    static Analyzed lookup(StreamSpec node, Source source, Scope scope) {
        Binding binding = new Streams(node, source.slot(), scope).self(source.type());
        return new Analyzed(new Stream(source, Windows.NONE, null, false), binding, null);
    }

    /** For a {@code select} without {@code from}. */
    static Analyzed nothing(int slot) {
        Source source = new Source.Nothing(slot);
        return new Analyzed(
                new Stream(source, Windows.NONE, null, false),
                new Binding(null, null, new Expr.Slot(slot, source.type()), false, Binding.History.HELD),
                null);
    }

    private Analyzed analyze(@Nullable RetainClause later) {
        Source source = switch (node.getSource()) {
            case EventFilter filter -> filtered(filter, null, null);
            case PatternSource pattern ->
                new Patterns(scope).matches(pattern.getPattern(), pattern.getAnnotations(), slot);
            case DerivedSource derived -> derived(derived.getQuery());
            default -> throw new IllegalArgumentException("A look-up has no windows: " + node.getSource());
        };
        boolean stored = source.holdsRows();
        RetainClause retain = node.getRetain() != null
                ? node.getRetain()
                : node.getWindows() == null && !stored && !node.isUnidirectional() ? later : null;
        Scope inside = scope.root().with(self(source.type()));
        WindowChains.Result chain = WindowChains.of(node.getWindows(), node.getCombination(), inside);
        while (!chain.rest().isEmpty()) {
            Stream statistic = new Stream(source, chain.windows(), chain.stage(), false);
            source = DerivedStreams.ofStatistic(statistic, slot, chain.rest().getFirst(), state);
            stored = false;
            inside = scope.root().with(binding(source.slot(), source.type()));
            chain = WindowChains.of(node.getWindows(), chain.rest(), null, inside);
        }
        Windows windows = retain == null ? chain.windows() : Retains.of(retain, chain.windows(), inside);
        if (rows instanceof Declared.Table
                        && (chain.stage() != null || !windows.stack().isEmpty())
                || stored && !windows.stack().isEmpty()) {
            throw Rejection.of(
                    retain != null ? retain : node.getWindows(),
                    EplCode.INVALID_WINDOW,
                    "'" + source.type().name() + "' is " + Declarations.describe(Objects.requireNonNull(rows))
                            + ", which already decides what it keeps. Remove this window.");
        }
        Stream stream = new Stream(source, windows, chain.stage(), node.isUnidirectional());
        return new Analyzed(
                stream, binding(stream.slot(), stream.type()).with(history(stream, node.getWindows())), rows);
    }

    private Binding self(EventType type) {
        return binding(slot, type);
    }

    private Binding binding(int at, EventType type) {
        String feature = node.getName() != null ? "name" : "lateName";
        String name = node.getName() != null ? node.getName() : node.getLateName();
        Symbol alias = name == null
                ? null
                : new Symbol(Symbol.Kind.STREAM_ALIAS, name, null, type, state.locate(node, feature));
        if (alias != null) {
            state.use(node, feature, alias);
            state.nameSlot(at, alias.name());
        }
        return new Binding(
                alias, rows == null ? null : rows.type().name(), new Expr.Slot(at, type), true, Binding.History.NONE);
    }

    private static Binding.History history(Stream stream, @Nullable WindowChain written) {
        List<Window> stack = stream.windows().stack();
        boolean lastEvent =
                written != null && written.getWindows().getLast().getName().equals("lastevent");
        if (lastEvent || stream.stage() != null || stream.source().holdsRows() || stack.size() > 1) {
            return Binding.History.HELD;
        }
        return stack.isEmpty()
                ? Binding.History.UNBOUNDED
                : switch (stack.getFirst()) {
                    case Window.Unique unique -> Binding.History.HELD;
                    case Window.FirstUnique first -> Binding.History.HELD;
                    case Window.FirstLength first -> Binding.History.HELD;
                    case Window.FirstTime first -> Binding.History.HELD;
                    case Window.Top top -> Binding.History.HELD;
                    default -> Binding.History.ORDERED;
                };
    }

    /** @param inner the stream and {@code where} of an enclosing {@code (select * from …)} */
    private Source filtered(EventFilter filter, @Nullable StreamSpec inner, @Nullable Expression where) {
        Declared.Rows found = Sources.rows(filter, state);
        rows = found;
        ContextUse.checkVisible(found, Nodes.range(filter, "type"), state);
        if (!filter.getContained().isEmpty() && inner == null) {
            int parent = state.newSlot();
            Binding event = binding(parent, found.type());
            Source.Events events = state.onDemand()
                    ? new Source.Events(parent, found.type(), Sources.filter(filter.getArguments(), event, scope))
                    : Sources.events(found, filter, event, scope);
            boolean stored =
                    !(found instanceof Declared.Events) && node.getWindows() == null && node.getRetain() == null;
            return ContainedEvents.of(filter.getContained(), events, event, slot, stored, scope);
        }
        Sources.refuseContained(filter.getContained());
        Binding self = inner == null
                ? self(found.type())
                : Binding.event(
                        Sources.alias(inner, inner.getName(), found.type(), state), new Expr.Slot(slot, found.type()));
        List<Expr> conditions = new ArrayList<>();
        Optional.ofNullable(Sources.filter(filter.getArguments(), self, scope)).ifPresent(conditions::add);
        if (where != null) {
            conditions.add(Expressions.condition(where, scope.with(self).in("a filter")));
        }
        return Sources.of(found, slot, Terms.and(conditions));
    }

    /** A plain {@code select *} is just a filter. Anything more runs as a statement of its own. */
    private Source derived(SelectQuery query) {
        Clauses.allow(
                query,
                "a derived stream",
                "distinct from joins matching recognize where groupBy having output orderBy limit streams");
        StreamSpec from = query.getFrom();
        if (from != null
                && from.getSource() instanceof EventFilter filter
                && from.getWindows() == null
                && from.getRetain() == null
                && query.getItems().size() == 1
                && query.getItems().getFirst().getValue() instanceof Star
                && Clauses.only(query, "from where")) {
            return filtered(filter, from, query.getWhere());
        }
        if (state.onDemand()) {
            throw Rejection.of(
                    query,
                    EplCode.MISPLACED_CLAUSE,
                    "An on-demand query reads named windows and tables directly. Name one here.");
        }
        return new Source.Events(slot, DerivedStreams.ofQuery(query, state), null);
    }
}
