package dev.weir.cli.migrate;

import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.ast.AnnotationUse;
import dev.weir.epl.ast.CreateContext;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.CreateTable;
import dev.weir.epl.ast.CreateVariable;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.ImportDeclaration;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.MergeInsert;
import dev.weir.epl.ast.ModuleDeclaration;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.UsesDeclaration;
import dev.weir.epl.format.TextEdit;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** One module on its way into the project. It gets a few small edits, and keeps its comments and layout. */
final class RuleFile {
    private final Path path;
    private final ModuleSyntax syntax;
    private final List<Token> tokens;
    private final List<EObject> nodes = new ArrayList<>();
    private final Set<String> words;
    private final Set<String> addedUses = new LinkedHashSet<>();
    private String name;

    /** @param path where it goes in the project */
    RuleFile(Path path, SourceFile source) {
        this.path = path;
        syntax = ModuleSyntax.parse(source);
        tokens = Tokens.of(source.text());
        for (ParsedStatement statement : syntax.statements()) {
            if (statement.error() == null) {
                Objects.requireNonNull(statement.tree()).eAllContents().forEachRemaining(nodes::add);
            }
        }
        words = tokens.stream()
                .filter(token -> token.kind() == Token.Kind.NAME)
                .map(token -> token.text().replace("`", ""))
                .collect(Collectors.toSet());
        name = all(ModuleDeclaration.class)
                .map(ModuleDeclaration::getName)
                .findFirst()
                .orElse("");
    }

    private <T> Stream<T> all(Class<T> kind) {
        return nodes.stream().filter(kind::isInstance).map(kind::cast);
    }

    Path path() {
        return path;
    }

    /** Empty for a file that has no {@code module} line and has not been given a name. */
    String name() {
        return name;
    }

    void setName(String newName) {
        name = newName;
    }

    boolean mentions(String word) {
        return words.contains(word);
    }

    /** The names that it declares and that another module can have only by running with it. */
    List<String> created() {
        return Stream.of(
                        all(CreateWindow.class).map(CreateWindow::getName),
                        all(CreateTable.class).map(CreateTable::getName),
                        all(CreateVariable.class).map(CreateVariable::getName),
                        all(CreateContext.class).map(CreateContext::getName))
                .flatMap(names -> names)
                .toList();
    }

    /** The event types that it declares, other than variants. */
    List<String> schemas() {
        return all(CreateSchema.class)
                .filter(schema -> !"variant".equalsIgnoreCase(schema.getModifier()))
                .map(CreateSchema::getName)
                .toList();
    }

    /** What it inserts into. */
    List<String> fed() {
        return Stream.concat(
                        all(InsertClause.class).map(InsertClause::getName),
                        all(MergeInsert.class).map(MergeInsert::getName))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether it has a {@code select} whose rows leave the processor. */
    boolean hasOutput() {
        return syntax.bodies(SelectQuery.class).stream()
                .anyMatch(query -> query.getInsert() == null && query.getIntoTable() == null);
    }

    List<String> uses() {
        return Stream.concat(all(UsesDeclaration.class).map(UsesDeclaration::getName), addedUses.stream())
                .toList();
    }

    void use(RuleFile other) {
        if (!uses().contains(other.name)) {
            addedUses.add(other.name);
        }
    }

    /** The annotations that Esper ignored under this configuration, and Weir will heed. */
    List<Task> tasks(Configuration configuration) {
        SourceFile source = syntax.file();
        return all(AnnotationUse.class)
                .filter(annotation ->
                        !configuration.isPrioritized() && annotation.getName().matches("(?i)priority|drop"))
                .limit(1)
                .map(annotation -> new Task(
                        Path.of(source.name()),
                        source.lineAt(Nodes.range(annotation).offset()),
                        "Weir heeds @Priority and @Drop, which Esper ignores unless it is set to prioritized"
                                + " execution. Remove them from this module if they had no effect."))
                .toList();
    }

    String migrated(Configuration configuration) {
        List<TextEdit> edits = new ArrayList<>(List.of(header()));
        all(ImportDeclaration.class)
                .filter(line -> line.getName().startsWith("com.espertech."))
                .forEach(line -> edits.add(TextEdit.delete(Nodes.range(line).offset(), endOfStatement(line))));
        all(Name.class)
                .filter(call -> call.getArguments() != null)
                .forEach(call -> configuration
                        .function(call.getName())
                        .ifPresent(method -> edits.add(new TextEdit(Nodes.range(call, "name"), method))));
        configuration
                .streamSelector()
                .ifPresent(selector -> syntax.bodies(SelectQuery.class).stream()
                        .filter(query ->
                                query.getStreams() == null && query.getInsert() == null && nodes.contains(query))
                        .flatMap(query -> next("select", Nodes.range(query)))
                        .forEach(select -> edits.add(TextEdit.insert(select.end(), " " + selector))));
        return TextEdit.apply(syntax.file().text(), edits);
    }

    private TextEdit header() {
        String newline = syntax.file().text().contains("\r\n") ? "\r\n" : "\n";
        String uses = addedUses.stream()
                .map(used -> newline + "uses " + EplText.qualified(used) + ";")
                .collect(Collectors.joining());
        return all(ModuleDeclaration.class)
                .findFirst()
                .map(line -> TextEdit.insert(endOfStatement(line), uses))
                .orElseGet(
                        () -> TextEdit.insert(0, "module " + EplText.qualified(name) + ";" + uses + newline + newline));
    }

    private int endOfStatement(EObject body) {
        return next(";", Nodes.range(body))
                .map(Token::end)
                .findFirst()
                .orElse(Nodes.range(body).end());
    }

    /** The first such keyword or symbol from the start of a range on, if there is one. */
    private Stream<Token> next(String keyword, Range from) {
        return tokens.stream()
                .filter(token -> token.offset() >= from.offset() && token.is(keyword))
                .limit(1);
    }
}
