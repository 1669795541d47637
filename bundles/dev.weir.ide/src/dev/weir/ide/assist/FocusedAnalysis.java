package dev.weir.ide.assist;

import dev.weir.api.Type;
import dev.weir.epl.Analysis;
import dev.weir.epl.Epl;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Visible;
import dev.weir.epl.ast.ColumnDeclaration;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.EventFilter;
import dev.weir.epl.ast.EventTerm;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.Parentheses;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.epn.ProjectSources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * Analyzes the statement being typed, with only those others that declare something. So completion in a long file does
 * not wait for all of it.
 */
record FocusedAnalysis(Analysis analysis, String file, List<ParsedStatement> typed) {

    /** Where no word is typed yet, a letter stands in for it, which keeps {@code a. from} from reading as {@code a.from}. */
    static FocusedAnalysis around(ProjectSources sources, Path file, Range word) {
        String text = sources.text(file);
        List<ParsedStatement> all = sources.syntax(file).statements();
        Range focus = all.stream()
                .map(ParsedStatement::range)
                .filter(range -> word.offset() >= range.offset()
                        && !text.substring(Math.min(range.end(), word.offset()), word.offset())
                                .contains(";"))
                .findFirst()
                .orElse(word);
        String alone = " ".repeat(focus.offset())
                + text.substring(focus.offset(), word.end())
                + (word.length() == 0 ? "x" : "")
                + text.substring(word.end(), Math.max(word.end(), focus.end()));
        List<ParsedStatement> kept = new ArrayList<>();
        all.stream()
                .filter(statement -> statement.range().end() < focus.offset() && declares(statement.tree()))
                .forEach(kept::add);
        List<ParsedStatement> typed = ModuleSyntax.parse(new SourceFile(sources.relative(file), alone))
                .statements();
        kept.addAll(typed);
        all.stream()
                .filter(statement -> statement.range().offset() > focus.end() && declares(statement.tree()))
                .forEach(kept::add);
        ModuleSyntax module = new ModuleSyntax(new SourceFile(sources.relative(file), text + " "), kept);
        Analysis analysis = Epl.analyzeParsed(
                sources.withUsed(file).stream()
                        .map(each -> each.equals(file) ? module : sources.syntax(each))
                        .toList(),
                sources.options(file).allowingUnboundParameters());
        return new FocusedAnalysis(analysis, sources.relative(file), typed);
    }

    /** What can be named at an offset. If a fault stopped the analyzer short of it, every stream of the statement. */
    List<Visible> scopeAt(int offset) {
        List<Visible> visible = new ArrayList<>(analysis.scopeAt(file, offset));
        if (visible.isEmpty()) {
            typed.stream()
                    .flatMap(statement -> Stream.ofNullable(statement.tree()))
                    .forEach(tree -> tree.eAllContents().forEachRemaining(part -> {
                        if (part instanceof EventFilter filter) {
                            streamOf(filter).ifPresent(visible::add);
                        }
                    }));
        }
        return visible;
    }

    /** The parameters of the declared expression around an offset. The analyzer knows them only where it is called. */
    List<String> parametersAt(int offset) {
        return typed.stream()
                .flatMap(statement -> Stream.ofNullable(statement.tree()))
                .flatMap(tree -> tree.eContents().stream())
                .flatMap(part -> part instanceof ExpressionDeclaration declared
                        ? Stream.ofNullable(declared.getBody())
                        : Stream.empty())
                .filter(body -> body.getLambda() != null
                        && Nodes.range(body.getLambda()).touches(offset))
                .flatMap(body -> body.getValue() instanceof Parentheses list
                        ? list.getItems().stream()
                        : Stream.of(body.getValue()))
                .flatMap(parameter -> parameter instanceof Name name ? Stream.of(name.getName()) : Stream.empty())
                .toList();
    }

    /** The columns that the statement declares. */
    List<String> columns() {
        return typed.stream()
                .flatMap(statement -> Stream.ofNullable(statement.tree()))
                .flatMap(tree -> tree.getBody() instanceof CreateSchema schema && schema.getColumns() != null
                        ? schema.getColumns().getColumns().stream()
                        : Stream.empty())
                .map(ColumnDeclaration::getName)
                .toList();
    }

    Optional<Type> typeEndingAt(int offset) {
        return analysis.typeEndingAt(file, offset);
    }

    private Optional<Visible> streamOf(EventFilter filter) {
        EObject owner = filter.eContainer();
        String name = owner instanceof StreamSpec spec
                ? spec.getName()
                : owner instanceof EventTerm term ? term.getName() : null;
        return analysis.symbols().stream()
                .filter(symbol -> symbol.name().equals(filter.getType()))
                .flatMap(symbol -> Stream.ofNullable(symbol.type()))
                .findFirst()
                .map(type -> new Visible(name, type, owner instanceof StreamSpec));
    }

    private static boolean declares(@Nullable StatementSyntax tree) {
        return tree != null && !(tree.getBody() instanceof SelectQuery query && query.getInsert() == null);
    }
}
