package dev.weir.plan;

import dev.weir.api.Property;
import dev.weir.plan.partition.Partitioning;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Describes each statement for its author: its steps in order, the indexes that it uses, and what it holds. */
public final class Explain {
    private final Statement statement;
    private final Map<String, List<String>> supertypes;
    private final ExprText text;
    private final List<String> lines = new ArrayList<>();
    private final List<String> indexes = new ArrayList<>();
    private final List<String> state = new ArrayList<>();

    private Explain(Statement statement, Map<String, List<String>> supertypes) {
        this.supertypes = supertypes;
        this.statement = statement;
        text = ExprText.forStatement(statement);
    }

    /** Also says how each statement is spread over a cluster, which depends on the others. */
    public static String of(ModulePlan plan) {
        Partitioning partitioning = Partitioning.of(plan);
        return plan.statements().stream()
                .filter(statement -> !(statement.body() instanceof Body.Declaration))
                .map(statement -> new Explain(statement, plan.supertypes())
                        .describe(partitioning.describe(statement).orElse(null)))
                .collect(Collectors.joining("\n"));
    }

    public static String of(Statement statement) {
        return new Explain(statement, Map.of()).describe(null);
    }

    private String describe(@Nullable String partition) {
        line("context", statement.context());
        body(statement.body());
        for (int i = 0; i < statement.subqueries().size(); i++) {
            subquery(i + 1, statement.subqueries().get(i));
        }
        line("runs", Fusion.applies(statement, supertypes) ? "as one fused operator" : null);
        (indexes.isEmpty() ? List.of("none") : indexes).forEach(index -> line("index", index));
        String each = statement.context() == null ? "" : ", in each partition";
        (state.isEmpty() ? List.of("none") : state)
                .forEach(part -> line("state", state.isEmpty() ? part : part + each));
        line("partition", partition);
        return statement.name() + " (" + statement.location() + ")\n" + String.join("", lines);
    }

    private void body(Body body) {
        switch (body) {
            case Body.Select select -> select(select);
            case Body.On on -> on(on);
            case Body.CreateWindow window ->
                line("window", window.type() + windows(window.type().name(), window.windows()));
            case Body.CreateTable table -> {
                line("table", table.type() + " " + table.type().properties());
                state.add(table.keys().isEmpty() ? "one row" : "one row for each primary key");
            }
            case Body.CreateVariable variable -> {
                line("variable", variable.name() + " = " + text.of(variable.initial()));
                state.add("one value");
            }
            case Body.CreateContext context -> {
                line("context", context.name());
                state.add("a copy of its statements for each live partition");
            }
            case Body.CreateUniqueIndex index -> indexes.add("unique on " + index.store());
            case Body.UpdateStream update ->
                line("update", update.events().type().name());
            case Body.Declaration declaration -> line("declares", "nothing that runs");
        }
    }

    private void select(Body.Select select) {
        for (int i = 0; i < select.streams().size(); i++) {
            Join join = i == 0 ? null : select.joins().get(i - 1);
            line(
                    join == null
                            ? "from"
                            : join.kind() == Join.Kind.INNER ? "join" : ExprText.word(join.kind()) + " join",
                    stream(select.streams().get(i))
                            + (join == null || join.on() == null ? "" : " on " + text.of(join.on())));
        }
        joinIndexes(select.withoutLookups());
        condition("where", select.where());
        selection(select.selection());
        if (select.rate() instanceof OutputRate rate) {
            String period =
                    rate.trigger() instanceof OutputRate.EveryPeriod every ? " every " + text.of(every.period()) : "";
            line("output", ExprText.word(rate.kind()) + period);
            state.add("what waits for the next output");
        }
        line("into", select.into() == null ? null : select.into().target());
        line(
                "into",
                select.intoTable() == null
                        ? null
                        : "table " + select.intoTable().table());
        if (!select.selection().aggregates().isEmpty()) {
            state.add(aggregates(select.withoutLookups()));
        }
    }

    private void joinIndexes(Body.Select join) {
        for (int first = 0; first < join.streams().size(); first++) {
            Stream driver = join.streams().get(first);
            if (driver.unidirectional() || !join.isUnidirectional()) {
                for (JoinOrder.Step step : JoinOrder.from(first, join)) {
                    indexes.add(name(driver) + " finds " + name(join.streams().get(step.stream())) + " by "
                            + access(step.access()));
                }
            }
        }
    }

    private String aggregates(Body.Select select) {
        List<Expr> keys = select.selection().groupBy();
        boolean windowed = select.streams().stream()
                .allMatch(stream -> !stream.windows().stack().isEmpty() || stream.source() instanceof Source.Store);
        return keys.isEmpty()
                ? "one set of aggregates"
                : "aggregates for each " + text.list(keys) + (windowed ? " that has rows" : " ever seen: no bound");
    }

    private void selection(Selection selection) {
        line("group by", selection.groupBy().isEmpty() ? null : text.list(selection.groupBy()));
        condition("having", selection.having());
        line(
                "select",
                selection.type().properties().stream().map(Property::toString).collect(Collectors.joining(", ")));
        line("order by", selection.orderBy().isEmpty() ? null : text.order(selection.orderBy()));
        condition("limit", selection.limit());
    }

    private void on(Body.On on) {
        line("on", on.trigger() == null ? null : source(on.trigger()));
        switch (on.action()) {
            case Action.OnStore action -> {
                line(
                        action instanceof Action.Change
                                ? "update"
                                : action.getClass().getSimpleName().toLowerCase(Locale.ROOT),
                        action.store().type().name());
                condition("where", action.where());
                indexes.add("finds " + action.store().type() + " by "
                        + access(Access.forLookup(
                                Exprs.conjuncts(action.where()), action.store().slot(), new BitSet())));
                if (action instanceof Action.Select select) {
                    selection(select.selection());
                }
            }
            case Action.SetVariables set ->
                line("set", set.type().properties().stream().map(Property::name).collect(Collectors.joining(", ")));
            case Action.Split split ->
                split.inserts()
                        .forEach(insert -> line(
                                "into",
                                insert.target() + (insert.where() == null ? "" : " where " + text.of(insert.where()))));
        }
    }

    private void subquery(int number, Subquery subquery) {
        line(
                "subquery",
                number + ": " + text.inside(subquery).of(subquery.value()) + " from "
                        + stream(subquery.stream())
                        + (subquery.where() == null ? "" : " where " + text.of(subquery.where())));
        if (subquery.where() != null) {
            indexes.add("subquery " + number + " finds " + name(subquery.stream()) + " by "
                    + access(Access.forLookup(
                            Exprs.conjuncts(subquery.where()), subquery.stream().slot(), new BitSet())));
        }
    }

    private String name(Stream stream) {
        return text.name(stream.slot(), stream.type());
    }

    private String stream(Stream stream) {
        Source source = stream.source();
        String described = source(source)
                + windows(text.name(source.slot(), source.type()), stream.windows())
                + (text.alias(source.slot()) instanceof String alias ? " as " + alias : "");
        if (stream.stage() instanceof Recognize recognize) {
            state.add("the open attempts"
                    + (recognize.partitionBy().isEmpty() ? "" : " of each " + text.list(recognize.partitionBy())));
            described += " match_recognize";
        }
        return described + (stream.unidirectional() ? " unidirectional" : "");
    }

    private String source(Source source) {
        for (Source.Events events : Nodes.find(source, Source.Events.class)) {
            Access access = Access.forFilter(events, statement.keysInWhere(events));
            if (!access.isScan()) {
                indexes.add("filter on " + text.name(events.slot(), events.type()) + " by " + access(access));
            }
        }
        return switch (source) {
            case Source.Events events ->
                events.type() + (events.filter() == null ? "" : "(" + text.of(events.filter()) + ")");
            case Source.Store store ->
                store.type() + (store.filter() == null ? "" : "(" + text.of(store.filter()) + ")");
            case Source.Derived derived -> "(a statistic of " + stream(derived.stream()) + ")";
            case Source.Nothing nothing -> "nothing";
            case Source.Contained contained ->
                "the " + contained.type() + " events in " + contained.parent().type();
            case Source.Computed computed -> "method:" + text.of(computed.rows());
            case Source.Query query ->
                "sql:" + query.database() + " [" + query.sql().strip().replaceAll("\\s+", " ") + "]"
                        + (query.parameters().isEmpty() ? "" : " with " + text.list(query.parameters()));
            case Source.Matches matches -> {
                state.add(PatternText.bound(matches.pattern()));
                yield "pattern [" + new PatternText(text).of(matches.pattern()) + "]";
            }
        };
    }

    private String windows(String stream, Windows windows) {
        if (windows.stack().isEmpty()) {
            return "";
        }
        List<WindowText> stack = windows.stack().stream()
                .map(window -> WindowText.of(window, text))
                .toList();
        String keys = text.list(windows.groupBy());
        state.add(stream + ": "
                + stack.stream()
                        .map(WindowText::bound)
                        .collect(Collectors.joining(windows.union() ? ", plus " : ", and within that "))
                + (keys.isEmpty() ? "" : ", for each " + keys));
        return (keys.isEmpty() ? "" : "#groupwin(" + keys + ")")
                + stack.stream().map(window -> "#" + window.name()).collect(Collectors.joining());
    }

    private String access(Access access) {
        ExprText plain = new ExprText(List.of(), false);
        if (!access.equalities().isEmpty()) {
            return "hash of "
                    + plain.list(access.equalities().stream()
                            .map(equality -> equality.path().in(0))
                            .toList());
        }
        return access.range() == null
                ? "scanning every row"
                : "range of " + plain.of(access.range().path().in(0));
    }

    private void condition(String label, @Nullable Expr expr) {
        line(label, expr == null ? null : text.of(expr));
    }

    private void line(String label, @Nullable String content) {
        if (content != null) {
            lines.add("  " + label + " ".repeat(Math.max(1, 11 - label.length())) + content + "\n");
        }
    }
}
