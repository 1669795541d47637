package dev.weir.ide.structure;

import dev.weir.api.EventType;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.ast.ColumnList;
import dev.weir.epl.ast.Comparison;
import dev.weir.epl.ast.CreateContext;
import dev.weir.epl.ast.CreateIndex;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.CreateTable;
import dev.weir.epl.ast.CreateVariable;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.epl.ast.ImportDeclaration;
import dev.weir.epl.ast.ModuleDeclaration;
import dev.weir.epl.ast.OnTrigger;
import dev.weir.epl.ast.SelectItem;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementBody;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.ast.StringLiteral;
import dev.weir.epl.ast.UpdateRows;
import dev.weir.epl.ast.UsesDeclaration;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epn.RuleFile;
import dev.weir.ide.OutlineItem;
import dev.weir.ide.OutlineItem.Kind;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;

/** A module's statements, each with the columns that it declares or puts out. */
public final class RuleOutline {
    private RuleOutline() {}

    public static List<OutlineItem> of(RuleFile rules) {
        SourceFile file = rules.syntax().file();
        return rules.analysis().statements().stream()
                .filter(statement -> statement.file().equals(file.name()))
                .flatMap(statement -> item(statement, file.text()).stream())
                .toList();
    }

    /** The name in a statement's {@code @Name}, without its quotes. */
    public static Optional<Range> nameOf(StatementSyntax tree) {
        return tree.getAnnotations().stream()
                .filter(annotation ->
                        annotation.getName().equalsIgnoreCase("name") && annotation.getArguments() != null)
                .flatMap(annotation -> annotation.getArguments().getItems().stream())
                .map(argument ->
                        argument.getValue() instanceof Comparison named ? named.getRight() : argument.getValue())
                .filter(StringLiteral.class::isInstance)
                .map(Nodes::range)
                .map(literal -> new Range(literal.offset() + 1, literal.length() - 2))
                .findFirst();
    }

    private static Optional<OutlineItem> item(AnalyzedStatement statement, String text) {
        StatementSyntax tree = statement.tree();
        if (tree == null
                || tree.getBody() instanceof ModuleDeclaration
                || tree.getBody() instanceof UsesDeclaration
                || tree.getBody() instanceof ImportDeclaration) {
            return Optional.empty();
        }
        StatementBody body = tree.getBody();
        Range all = statement.range();
        Kind kind = kindOf(body);
        Range nameRange = Optional.ofNullable(
                        kind == Kind.STATEMENT ? nameOf(tree).orElse(null) : Nodes.range(body, "name"))
                .filter(range -> range.length() > 0 && all.contains(range))
                .orElse(null);
        String name = kind == Kind.STATEMENT || nameRange == null ? statement.name() : nameRange.in(text);
        return Optional.of(new OutlineItem(
                name,
                detail(body),
                kind,
                all,
                nameRange == null ? new Range(all.offset(), 0) : nameRange,
                columns(statement, body, text)));
    }

    private static Kind kindOf(StatementBody body) {
        return switch (body) {
            case CreateSchema schema -> Kind.SCHEMA;
            case CreateWindow window -> Kind.STORE;
            case CreateTable table -> Kind.STORE;
            case CreateVariable variable -> Kind.VARIABLE;
            case ExpressionDeclaration expression -> Kind.VARIABLE;
            case CreateContext context -> Kind.CONTEXT;
            default -> Kind.STATEMENT;
        };
    }

    private static String detail(StatementBody body) {
        return switch (body) {
            case CreateSchema schema -> "schema";
            case CreateWindow window -> "window";
            case CreateTable table -> "table";
            case CreateVariable variable -> variable.getType().getName();
            case ExpressionDeclaration expression -> "expression";
            case CreateContext context -> "context";
            case CreateIndex index -> "index on " + index.getTarget();
            case UpdateRows update -> "update";
            case OnTrigger on -> "on " + sources(on.getStream());
            case SelectQuery query ->
                "from " + sources(query)
                        + (query.getInsert() == null
                                ? ""
                                : " into " + query.getInsert().getName());
            default -> "";
        };
    }

    private static String sources(EObject part) {
        Set<String> types = new LinkedHashSet<>();
        part.eAllContents().forEachRemaining(element -> {
            if (element instanceof EventFilter filter) {
                types.add(filter.getType());
            }
        });
        return types.isEmpty() ? "a timer" : String.join(", ", types);
    }

    private static List<OutlineItem> columns(AnalyzedStatement statement, StatementBody body, String text) {
        List<OutlineItem> columns = new ArrayList<>();
        for (EObject part : body.eContents()) {
            if (part instanceof ColumnList list) {
                list.getColumns()
                        .forEach(column -> columns.add(column(
                                column.getName(), Nodes.range(column.getType()).in(text), Nodes.range(column))));
            }
        }
        Statement plan = statement.plan();
        EventType output = plan == null ? null : plan.outputType();
        if (output != null
                && body instanceof SelectQuery query
                && !query.getItems().isEmpty()) {
            List<SelectItem> items = query.getItems();
            for (int i = 0; i < output.size(); i++) {
                Range item = Nodes.range(items.get(items.size() == output.size() ? i : 0));
                columns.add(column(
                        output.property(i).name(), output.property(i).type().toString(), item));
            }
        }
        columns.removeIf(column -> column.name().isBlank() || !statement.range().contains(column.range()));
        return List.copyOf(columns);
    }

    private static OutlineItem column(String name, String type, Range range) {
        return new OutlineItem(name, type, Kind.COLUMN, range, range, List.of());
    }
}
