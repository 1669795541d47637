package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Chain;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.MemberStep;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.Star;
import dev.weir.epl.ast.StarStep;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The columns of a {@code select} clause, with {@code *} spelt out. */
final class SelectList {
    /**
     * @param node where it is written
     * @param symbol where its name was declared, if it has an alias or is a plain property
     * @param expanded whether it comes from a {@code *}
     */
    record Column(
            String name,
            Expr value,
            SelectItem node,
            @Nullable Symbol symbol,
            boolean expanded) {}

    private final Scope scope;
    private final StatementState state;
    private final List<Binding> starred;
    private final List<Column> columns = new ArrayList<>();
    private @Nullable Expr expandedEvent;
    private boolean hasStar;

    /** @param starred what a bare {@code *} stands for */
    SelectList(Scope scope, List<Binding> starred) {
        this.scope = scope;
        this.state = scope.state();
        this.starred = starred;
    }

    SelectList add(List<SelectItem> items) {
        items.forEach(item -> state.attempt(() -> add(item)));
        state.requireSound();
        return this;
    }

    private void add(SelectItem item) {
        Expression node = item.getValue();
        if (node instanceof Star) {
            addStar(item);
            return;
        }
        Expr value = Expressions.of(node, scope);
        if (item.getName() == null
                && node instanceof Chain chain
                && chain.getSteps().getLast() instanceof StarStep) {
            expand(value, item);
            return;
        }
        Symbol alias =
                item.getName() == null ? null : state.declare(item, Symbol.Kind.LOCAL, item.getName(), value.type());
        columns.add(new Column(
                alias != null ? alias.name() : nameOf(Expressions.bare(node), value),
                value,
                item,
                alias != null ? alias : origin(value),
                false));
    }

    /** As in Esper, a declared expression is named as a call, and a Java constant by its value. */
    private String nameOf(Expression node, Expr value) {
        String word = Expressions.word(node);
        if (word != null
                && state.find(word) instanceof Declared.Macro macro
                && !macro.written().isAlias()
                && Macros.parameters(macro.written().getBody()).isEmpty()) {
            return word + "()";
        }
        return node instanceof Chain chain
                        && chain.getSteps().getLast() instanceof MemberStep last
                        && last.getArguments() == null
                        && value instanceof Expr.Constant constant
                ? String.valueOf(constant.value())
                : ColumnNames.of(node);
    }

    private void addStar(SelectItem item) {
        if (item.getName() != null || starred.isEmpty()) {
            throw Rejection.of(
                    item,
                    EplCode.INVALID_SELECT,
                    "'*' cannot be one named column. Name the stream, and select that name.");
        }
        if (!hasStar && starred.size() == 1) {
            expand(starred.getFirst().value(), item);
        } else if (!hasStar) {
            for (int i = 0; i < starred.size(); i++) {
                Binding stream = starred.get(i);
                columns.add(new Column(
                        Objects.requireNonNullElse(stream.name(), "stream_" + i),
                        stream.value(),
                        item,
                        stream.symbol(),
                        true));
            }
        }
        hasStar = true;
    }

    private void expand(Expr event, SelectItem item) {
        if (expandedEvent != null) {
            throw Rejection.of(
                    item,
                    EplCode.INVALID_SELECT,
                    "Only one event can be spread into columns. Give this one a name with 'as'.");
        }
        expandedEvent = event;
        EventType type = (EventType) event.type();
        for (int column = 0; column < type.size(); column++) {
            columns.add(new Column(
                    type.property(column).name(),
                    Terms.field(event, column),
                    item,
                    state.property(type, column),
                    true));
        }
    }

    private @Nullable Symbol origin(Expr value) {
        return value instanceof Expr.Field field
                ? state.property((EventType) field.event().type(), field.column())
                : null;
    }

    List<Column> columns() {
        return columns;
    }

    /** The event that {@code *} or {@code a.*} spread into columns. */
    @Nullable
    Expr expandedEvent() {
        return expandedEvent;
    }

    /** Whether the columns are exactly those of {@link #expandedEvent}. */
    boolean isWholeEvent() {
        return expandedEvent != null
                && columns.stream().allMatch(Column::expanded)
                && columns.size() == ((EventType) expandedEvent.type()).size();
    }

    /** The very event for {@code select *}; otherwise a new row. */
    Expr row() {
        if (isWholeEvent()) {
            return Objects.requireNonNull(expandedEvent);
        }
        Expr.NewRow row = Terms.row(Terms.ANONYMOUS, byName(columns));
        columns.stream()
                .map(Column::symbol)
                .filter(Objects::nonNull)
                .forEach(symbol -> state.nameColumn(row.type(), symbol));
        return row;
    }

    static Map<String, Expr> byName(List<Column> columns) {
        Map<String, Expr> values = new LinkedHashMap<>();
        for (Column column : columns) {
            if (values.put(column.name(), column.value()) != null) {
                throw Rejection.ofName(
                        column.node(),
                        EplCode.DUPLICATE_NAME,
                        "There are two columns named '" + column.name() + "'. Give one another name with 'as'.");
            }
        }
        return values;
    }
}
