package dev.weir.ide.assist;

import static java.util.stream.Collectors.joining;

import dev.weir.api.EventType;
import dev.weir.api.Type;
import dev.weir.epl.Analysis;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Location;
import dev.weir.epl.Range;
import dev.weir.epl.Reference;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.AnnotationUse;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.GroupingSets;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.QualifiedCall;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.ast.WindowCall;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epn.ProjectSources;
import dev.weir.ide.Hover;
import dev.weir.ide.check.Snapshot;
import dev.weir.ide.structure.RuleOutline;
import dev.weir.plan.Statement;
import dev.weir.plan.partition.Partitioning;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Hover in EPL: what a name stands for, an expression's type, or a statement's output. */
public final class RuleHover {
    /** The analyzer's name for a type that nothing declares, such as that of a statistics window's row. */
    private static final String UNNAMED_TYPE = "result";

    private final ProjectSources sources;
    private final Analysis analysis;
    private final String name;
    private final String text;
    private final int offset;

    private RuleHover(ProjectSources sources, Path file, int offset) {
        this.sources = sources;
        this.analysis = sources.rules(file).analysis();
        this.name = sources.relative(file);
        this.text = sources.text(file);
        this.offset = offset;
    }

    public static Optional<Hover> at(Snapshot snapshot, Path file, int offset) {
        RuleHover hover = new RuleHover(snapshot.sources(), file, offset);
        return hover.onName()
                .or(() -> hover.analysis.statements().stream()
                        .filter(statement -> statement.file().equals(hover.name) && hover.covers(statement.range()))
                        .findFirst()
                        .flatMap(hover::inStatement));
    }

    private Optional<Hover> onName() {
        return analysis.references().stream()
                .filter(reference -> reference.location().file().equals(name)
                        && covers(reference.location().range()))
                .min(Comparator.comparing(Reference::isDeclaration))
                .flatMap(reference ->
                        describe(reference.symbol(), reference.location().range()));
    }

    private Optional<Hover> describe(Symbol symbol, Range range) {
        Type type = symbol.type();
        String typed = type == null ? symbol.name() : symbol.name() + " " + type;
        return switch (symbol.kind()) {
            case WINDOW -> builtIn(symbol.name(), range, Catalog.Kind.WINDOW);
            case FUNCTION ->
                text.startsWith(".", range.offset() - 1)
                        ? builtIn(symbol.name(), range, Catalog.Kind.METHOD)
                        : builtIn(
                                symbol.name(),
                                range,
                                Catalog.Kind.AGGREGATE,
                                Catalog.Kind.FUNCTION,
                                Catalog.Kind.METHOD,
                                Catalog.Kind.TIMER);
            case PROPERTY -> Optional.of(new Hover(range, typed, origin(symbol), ""));
            case JAVA_MEMBER ->
                Optional.of(
                        new Hover(range, overloads(symbol).orElse(typed), "A member of " + symbol.owner() + ".", ""));
            case EXPRESSION ->
                Optional.of(new Hover(range, written(symbol, List::of).orElse("expression " + typed), "", ""));
            default -> Optional.of(declared(symbol, typed, range));
        };
    }

    private static String origin(Symbol property) {
        if (property.owner() == null) {
            return "";
        }
        return UNNAMED_TYPE.equals(property.owner()) && property.declaration() == null
                ? "A column that a window or a select makes."
                : "A property of " + property.owner() + ".";
    }

    private Hover declared(Symbol symbol, String typed, Range range) {
        String heading = (symbol.kind() == Symbol.Kind.LOCAL ? kindOfLocal(symbol) : Descriptions.kind(symbol)) + " ";
        if (!(symbol.type() instanceof EventType event)) {
            return new Hover(range, heading + typed, "", "");
        }
        String description = event.javaClass() != null
                ? "Events are objects of " + event.javaClass() + "."
                : written(symbol, part -> part instanceof CreateSchema schema ? schema.getOptions() : List.of())
                        .orElse("");
        String title = heading + (event.name().equals(symbol.name()) ? symbol.name() : typed);
        return new Hover(range, Descriptions.columns(title, event), description, "");
    }

    /** A parameter is written as an expression of its own, and a column's name is only part of a select's item. */
    private String kindOfLocal(Symbol local) {
        Location place = local.declaration();
        boolean parameter = place != null
                && declaration(place)
                        .filter(part -> innermost(part, place.range().offset()) instanceof Name)
                        .isPresent();
        return parameter ? "parameter" : "column";
    }

    /** The text of some parts of the element that declares a symbol. */
    private Optional<String> written(Symbol symbol, Function<EObject, List<? extends EObject>> parts) {
        return Optional.ofNullable(symbol.declaration())
                .flatMap(place -> declaration(place)
                        .map(element -> parts.apply(element).stream()
                                .map(part -> Nodes.range(part)
                                        .in(moduleOf(place).file().text()))
                                .collect(joining(" "))));
    }

    /** The statement's body, or the expression declared before it, that holds a place. */
    private Optional<EObject> declaration(Location place) {
        return moduleOf(place).statements().stream()
                .filter(statement -> statement.range().contains(place.range()))
                .flatMap(statement -> Stream.ofNullable(statement.tree()))
                .flatMap(tree -> tree.eContents().stream())
                .filter(element -> Nodes.range(element).contains(place.range()))
                .findFirst();
    }

    private ModuleSyntax moduleOf(Location place) {
        return sources.syntax(sources.project().root().resolve(place.file()));
    }

    private Optional<String> overloads(Symbol member) {
        return sources.types()
                .find(String.valueOf(member.owner()))
                .map(owner -> Arrays.stream(owner.getMethods())
                        .filter(method -> method.getName().equals(member.name()))
                        .map(Descriptions::signature)
                        .sorted()
                        .collect(joining("\n")))
                .filter(signatures -> !signatures.isEmpty());
    }

    private Optional<Hover> builtIn(String word, Range range, Catalog.Kind... kinds) {
        return Arrays.stream(kinds)
                .flatMap(kind -> analysis.catalog(kind).stream())
                .filter(entry -> entry.name().equalsIgnoreCase(word))
                .findFirst()
                .map(entry -> new Hover(range, entry.signature(), entry.summary(), entry.example()));
    }

    /** Away from names, the innermost element under the pointer decides. */
    private Optional<Hover> inStatement(AnalyzedStatement statement) {
        StatementSyntax tree = statement.tree();
        if (tree == null || Character.isWhitespace(text.charAt(offset))) {
            return Optional.empty();
        }
        EObject element = innermost(tree, offset);
        Range range = Nodes.range(element);
        if (RuleOutline.nameOf(tree).filter(this::covers).isPresent()
                || element == tree.getBody()
                || element instanceof InsertClause) {
            int end = offset;
            while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
                end++;
            }
            return output(statement, Range.between(Proposals.wordStart(text, offset), end));
        }
        return switch (element) {
            case AnnotationUse annotation -> builtIn(annotation.getName(), range, Catalog.Kind.ANNOTATION);
            case QualifiedCall call -> builtIn(call.getName(), range, Catalog.Kind.TIMER);
            case GroupingSets sets -> builtIn("grouping sets", range, Catalog.Kind.GROUPING);
            case Name call
            when call.getArguments() != null
                    && Catalog.find(Catalog.Kind.GROUPING, call.getName()).isPresent() ->
                builtIn(call.getName(), range, Catalog.Kind.GROUPING);
            case WindowCall call -> builtIn(call.getName(), range, Catalog.Kind.WINDOW);
            default -> analysis.typeOf(element).map(type -> new Hover(range, type.toString(), "", ""));
        };
    }

    private Optional<Hover> output(AnalyzedStatement statement, Range word) {
        Statement plan = statement.plan();
        return Optional.ofNullable(plan == null ? null : plan.outputType())
                .map(type -> new Hover(
                        word,
                        Descriptions.columns(statement.name(), type),
                        "The columns that this statement puts out." + partitioning(statement.name()),
                        ""));
    }

    /** It depends on the other statements, so there is nothing to say while the module has an error. */
    private String partitioning(String statement) {
        return analysis.plan()
                .flatMap(module -> module.statement(statement).flatMap(Partitioning.of(module)::describe))
                .map(how -> how.startsWith("by ") ? "is partitioned " + how : how.replaceFirst("^none, so", "runs as"))
                .map(how -> "\n\nOn Flink it " + how + ".")
                .orElse("");
    }

    private static EObject innermost(EObject element, int at) {
        return element.eContents().stream()
                .filter(child -> Nodes.range(child).contains(new Range(at, 1)))
                .findFirst()
                .map(child -> innermost(child, at))
                .orElse(element);
    }

    private boolean covers(Range range) {
        return range.offset() <= offset && offset < range.end();
    }
}
