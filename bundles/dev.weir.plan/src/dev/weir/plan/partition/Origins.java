package dev.weir.plan.partition;

import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Join;
import dev.weir.plan.Pattern;
import dev.weir.plan.Recognize;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Traces what a {@code select} reads, through pattern tags and measures, to properties of the arriving events. */
final class Origins {
    private final Body.Select select;
    /** The expressions that build the rows of matches. */
    private final Map<Integer, Expr> derived = new HashMap<>();
    /** For each slot that is filled in every row of its stream, the slot of the source whose event it holds. */
    private final Map<Integer, Integer> sources = new HashMap<>();

    Origins(Body.Select select) {
        this.select = select;
        for (Stream stream : select.streams()) {
            if (stream.source() instanceof Source.Matches matches) {
                derived.put(matches.slot(), matches.row());
                addRequired(matches.pattern());
            } else if (stream.source() instanceof Source.Events events) {
                sources.put(events.slot(), events.slot());
                if (stream.stage() instanceof Recognize recognize) {
                    derived.put(recognize.slot(), recognize.row());
                    addRequired(recognize.pattern(), recognize);
                }
            }
        }
    }

    private void addRequired(Pattern pattern) {
        switch (pattern) {
            case Pattern.Filter filter ->
                sources.put(filter.events().slot(), filter.events().slot());
            case Pattern.Every every -> addRequired(every.child());
            case Pattern.EveryDistinct every -> addRequired(every.child());
            case Pattern.Within within -> addRequired(within.child());
            case Pattern.FollowedBy sequence -> sequence.children().forEach(this::addRequired);
            case Pattern.And and -> and.children().forEach(this::addRequired);
            default -> {
                // A match may lack the tags of the other operators.
            }
        }
    }

    private void addRequired(Recognize.Regex regex, Recognize recognize) {
        if (regex instanceof Recognize.Atom atom) {
            select.streams().stream()
                    .filter(stream -> stream.stage() == recognize)
                    .forEach(stream -> sources.put(
                            recognize.variables().get(atom.variable()).slot(),
                            stream.source().slot()));
        } else if (regex instanceof Recognize.Sequence sequence) {
            sequence.parts().forEach(part -> addRequired(part, recognize));
        }
    }

    /** The property that an expression copies wherever its stream has a row; null if there is none. */
    @Nullable
    Term of(Expr expr) {
        return trace(Term.of(expr));
    }

    /** The same for a property of an expression's value, if every row of the whole {@code from} clause has it. */
    @Nullable
    Term inEveryRow(Expr expr, List<String> names) {
        Term read = read(expr, names);
        return read != null && isNeverMissing(read.slot()) ? trace(read) : null;
    }

    private @Nullable Term trace(@Nullable Term term) {
        if (term == null) {
            return null;
        }
        if (derived.get(term.slot()) instanceof Expr row) {
            return trace(read(row, term.path().names()));
        }
        return sources.get(term.slot()) instanceof Integer source ? new Term(source, term.path()) : null;
    }

    /** What a property of an expression's value is read from. */
    static @Nullable Term read(Expr expr, List<String> names) {
        if (expr instanceof Expr.NewRow row && !names.isEmpty()) {
            int column = row.type().indexOf(names.getFirst());
            return column < 0 ? null : read(row.values().get(column), names.subList(1, names.size()));
        }
        return Term.of(expr, names);
    }

    private boolean isNeverMissing(int slot) {
        boolean isFirst = slot == select.streams().getFirst().slot();
        return select.joins().stream()
                .allMatch(join -> join.kind() == Join.Kind.INNER || join.kind() == Join.Kind.LEFT && isFirst);
    }
}
