package dev.weir.engine.why;

import dev.weir.api.Explanation;
import dev.weir.api.Row;
import dev.weir.engine.AuditListener;
import dev.weir.engine.RuleException;
import dev.weir.engine.runtime.Observer;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.ExprText;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an {@link Explanation} for each of a statement's latest steps. It watches the very operators and generated code
 * that run untraced, and only reads, so tracing cannot change the rows.
 */
public final class Tracer implements Observer {
    private static final int MAX_OUTPUTS = 20;
    private static final int MAX_WAITING_ROWS = 1000;

    private final RunningStatement statement;
    private final int capacity;
    private final Supplier<List<Scope>> scopes;
    private final LongSupplier clock;
    private final AuditListener listener;
    private final Set<String> typesRead = new HashSet<>();
    private final ExprText text;
    private final Deque<Explanation> recent = new ArrayDeque<>();
    /** The events behind rows that are built but not yet put out. */
    private final SequencedMap<Row, List<String>> causes = new LinkedHashMap<>();

    // The step under way.
    private @Nullable Row event;
    private long eventsInBefore;
    private @Nullable Reason refusal;
    private final List<Explanation.Output> outputs = new ArrayList<>();
    private int rowCount;

    /** @param scopes the statement's live copies */
    public Tracer(
            RunningStatement statement,
            ModulePlan module,
            int capacity,
            Supplier<List<Scope>> scopes,
            LongSupplier clock,
            AuditListener listener) {
        this.listener = listener;
        this.statement = statement;
        this.capacity = capacity;
        this.scopes = scopes;
        this.clock = clock;
        text = ExprText.forStatement(statement.plan());
        Nodes.find(statement.plan(), Source.class)
                .forEach(source -> typesRead.add(source.type().name()));
        module.supertypes().forEach((type, supertypes) -> {
            if (!Collections.disjoint(supertypes, typesRead)) {
                typesRead.add(type);
            }
        });
    }

    static String describe(Row row) {
        return row.type() + values(row);
    }

    private static String values(Row row) {
        return row.toMap().entrySet().stream()
                .map(column -> column.getKey() + " = "
                        + (column.getValue() instanceof String text ? "'" + text + "'" : column.getValue()))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** Oldest first. */
    public List<Explanation> recent() {
        return List.copyOf(recent);
    }

    @Override
    public void begin(@Nullable Row arrived) {
        event = arrived;
        eventsInBefore = statement.eventsIn();
        refusal = null;
        outputs.clear();
        rowCount = 0;
    }

    @Override
    public void refused(String clause, Scope scope) {
        Body body = statement.plan().body();
        Expr condition = "having".equals(clause)
                ? Nodes.find(body, Selection.class).getFirst().having()
                : ((Body.Select) body).where();
        // The reason for a row that enters says more than that for one that leaves.
        if (condition != null && (refusal == null || scope.frame().inserting)) {
            refusal = new Reason(clause, new Conditions(scope, text).whyNot(condition));
        }
    }

    @Override
    public void built(Row row, Scope scope) {
        if (rowCount < MAX_OUTPUTS) {
            scope.guarded(() -> causes.put(row, Provenance.of(scope)));
        }
        if (causes.size() > MAX_WAITING_ROWS) {
            causes.pollFirstEntry();
        }
    }

    @Override
    public void emitted(Row row) {
        List<String> events = causes.remove(row);
        if (rowCount++ < MAX_OUTPUTS) {
            outputs.add(new Explanation.Output(
                    values(row), events != null ? events : event == null ? List.of() : List.of(describe(event))));
        }
    }

    @Override
    public void failed(Throwable cause) {
        refusal = new Reason(
                "error", cause instanceof RuleException ? String.valueOf(cause.getMessage()) : cause.toString());
    }

    @Override
    public void end() {
        Reason reason = rowCount > 0 ? new Reason(Explanation.FIRED, Reason.count(rowCount, "row")) : refusal;
        if (reason == null && event != null && typesRead.contains(event.type().name())) {
            reason = new Diagnosis(statement, text, event).of(scopes.get(), statement.eventsIn() > eventsInBefore);
        }
        if (reason != null) {
            recent.add(new Explanation(
                    clock.getAsLong(),
                    event == null ? Explanation.CLOCK : describe(event),
                    reason.stage(),
                    reason.text(),
                    List.copyOf(outputs)));
            listener.onStep(statement.plan().name(), recent.getLast());
            if (recent.size() > capacity) {
                forgetOne();
            }
        }
        begin(null);
    }

    /** On a busy stream most events are for other statements. They must not push out all that got past the filter. */
    private void forgetOne() {
        List<Explanation> filteredOut =
                recent.stream().filter(step -> "filter".equals(step.stage())).toList();
        recent.removeFirstOccurrence(
                filteredOut.size() > (capacity + 1) / 2 ? filteredOut.getFirst() : recent.getFirst());
    }
}
