package dev.weir.plan;

import dev.weir.api.EventType;
import dev.weir.api.StatementAnnotation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One statement, or one on-demand query.
 *
 * @param name unique in the module; made up by the analyzer unless {@code named}
 * @param priority higher runs first; {@code @Drop} without {@code @Priority} has 1
 * @param drop whether an event that this statement takes is kept from the statements after it
 * @param context the context that it runs in
 * @param slots how many slots its expressions use
 * @param subqueries all its subqueries, which {@link Expr.SubqueryResult} refers to by position
 * @param aliases by slot, the names of streams and tags; only for showing the plan, and in no fingerprint
 */
public record Statement(
        String name,
        boolean named,
        Location location,
        List<StatementAnnotation> annotations,
        int priority,
        boolean drop,
        @Nullable String context,
        int slots,
        List<Subquery> subqueries,
        Body body,
        Map<Integer, String> aliases)
        implements Node {

    /** Where the statement starts. Lines count from 1. */
    public record Location(String file, int line) implements Node {
        @Override
        public String toString() {
            return file + ":" + line;
        }
    }

    /** The type of the rows that listeners get; null if the statement puts out nothing. */
    public @Nullable EventType outputType() {
        return body.outputType();
    }

    /** The value of {@code @Hint('name=value')}, empty for a bare {@code @Hint('name')}; null if there is no such hint. */
    public @Nullable String hint(String hint) {
        for (StatementAnnotation annotation : annotations) {
            if ("hint".equalsIgnoreCase(annotation.name())) {
                for (String item :
                        String.valueOf(annotation.values().get("value")).split(",", -1)) {
                    String[] parts = item.split("=", 2);
                    if (parts[0].trim().equalsIgnoreCase(hint)) {
                        return parts.length == 1 ? "" : parts[1].trim();
                    }
                }
            }
        }
        return null;
    }

    /** Whether it has {@code @Audit}, and so is traced from the start. */
    public boolean isAudited() {
        return has("audit");
    }

    /** Whether it has this annotation, in any letter case. */
    public boolean has(String annotation) {
        return annotations.stream().anyMatch(own -> annotation.equalsIgnoreCase(own.name()));
    }

    /**
     * The conjuncts of {@code where} by which the filter index can keep events from this source: equalities with
     * constants, where nothing in the statement notices an event that is refused.
     */
    public List<Expr> keysInWhere(Source.Events events) {
        if (!(body instanceof Body.Select select) || select.where() == null || select.rate() != null || drop) {
            return List.of();
        }
        Stream stream = select.streams().getFirst();
        if (select.streams().size() > 1
                || stream.source() != events
                || !stream.windows().stack().isEmpty()
                || stream.stage() != null
                || Nodes.contains(this, Expr.Previous.class::isInstance)) {
            return List.of();
        }
        return Exprs.conjuncts(select.where()).stream()
                .filter(conjunct -> Access.of(List.of(conjunct), events.slot(), Expr.Constant.class::isInstance)
                        .rest()
                        .isEmpty())
                .toList();
    }

    /** The stream, named window or table that a {@code select} inserts its rows into. */
    public Optional<String> insertsInto() {
        InsertInto into = switch (body) {
            case Body.Select select -> select.into();
            case Body.On on when on.action() instanceof Action.Select select -> select.into();
            default -> null;
        };
        return Optional.ofNullable(into).map(InsertInto::target);
    }

    /** Whether this is a {@code select} whose rows go nowhere but to its listeners. */
    public boolean isFinalSelect() {
        return body instanceof Body.Select select && select.into() == null && select.intoTable() == null
                || body instanceof Body.On on && on.action() instanceof Action.Select action && action.into() == null;
    }
}
