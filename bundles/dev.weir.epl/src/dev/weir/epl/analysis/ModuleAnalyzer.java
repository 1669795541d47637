package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.Analysis;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.SourceFile;
import dev.weir.epl.ast.CreateIndex;
import dev.weir.epl.ast.CreateSchema;
import dev.weir.epl.ast.CreateTable;
import dev.weir.epl.ast.CreateVariable;
import dev.weir.epl.ast.CreateWindow;
import dev.weir.epl.ast.DeleteRows;
import dev.weir.epl.ast.ExpressionDeclaration;
import dev.weir.epl.ast.InsertClause;
import dev.weir.epl.ast.MergeInsert;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.ast.UpdateRows;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Analyzes the statements of some files in order. A faulty statement is reported and left out, and the rest go on. */
public final class ModuleAnalyzer {
    private final List<ModuleSyntax> modules;
    private final Declarations declarations;
    private final Parameters parameters;
    private final Findings findings = new Findings();
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final List<AnalyzedStatement> analyzed = new ArrayList<>();
    private final List<Statement> plans = new ArrayList<>();
    private final Set<String> writtenNames = new HashSet<>();
    private final Set<String> usedNames = new HashSet<>();
    private boolean complete = true;

    public ModuleAnalyzer(List<ModuleSyntax> modules, AnalysisOptions options) {
        this.modules = modules;
        this.declarations = new Declarations(options);
        this.parameters = new Parameters(options);
    }

    public Analysis analyze() {
        List<String> files =
                modules.stream().map(module -> module.file().name()).toList();
        List<ModuleSyntax> shared = declarations.options().shared().stream()
                .filter(module -> !files.contains(module.file().name()))
                .toList();
        Headers headers = new Headers(modules, shared, diagnostics);
        headers.addImports(declarations.classes(), findings);
        modules.forEach(this::survey);
        shared.forEach(this::offer);
        headers.ordered()
                .forEach(module -> module.statements().forEach(statement -> analyze(module.file(), statement)));
        declarations.complete();
        diagnostics.sort(Comparator.comparingInt((Diagnostic found) -> files.indexOf(found.file()))
                .thenComparingInt(found -> found.range().offset()));
        List<EventType> types = declarations.all(Declared.Events.class).stream()
                .map(Declared.Events::type)
                .toList();
        boolean sound =
                complete && !parameters.anyUnbound() && diagnostics.stream().noneMatch(Diagnostic::isError);
        return new Result(
                sound
                        ? Optional.of(new ModulePlan(types, List.copyOf(plans), declarations.supertypes()))
                        : Optional.empty(),
                List.copyOf(diagnostics),
                List.copyOf(analyzed),
                types,
                declarations.symbols(),
                parameters.all(),
                declarations,
                findings);
    }

    private void survey(ModuleSyntax module) {
        offer(module);
        for (ParsedStatement statement : module.statements()) {
            parameters.register(module.file(), statement);
            Optional.ofNullable(Annotations.name(statement.tree())).ifPresent(writtenNames::add);
        }
    }

    private void offer(ModuleSyntax module) {
        Headers.bodies(module, CreateSchema.class)
                .forEach(schema -> declarations.offer(schema.getName(), module.file(), schema));
        Headers.bodies(module, ExpressionDeclaration.class)
                .forEach(expression -> declarations.offer(expression.getName(), module.file(), expression));
    }

    /** A repaired tree is analyzed for the editor's sake, but only its syntax error is reported. */
    private void analyze(SourceFile file, ParsedStatement statement) {
        StatementSyntax tree = statement.tree();
        StatementState state = new StatementState(declarations, findings, parameters, file, statement.range(), false);
        String name = name(tree, state);
        List<Statement> result = new ArrayList<>();
        if (tree != null && !Headers.isHeader(tree.getBody())) {
            state.attempt(() -> result.add(Statements.of(tree, name, state)));
            plans.addAll(state.helpers());
            plans.addAll(result);
            if (result.isEmpty()) {
                complete = false;
                namesDeclaredBy(tree).forEach(declarations::fail);
            }
        }
        diagnostics.addAll(statement.error() != null ? List.of(statement.error()) : state.diagnostics());
        analyzed.add(new AnalyzedStatement(
                file.name(),
                statement.range(),
                name,
                tree,
                result.isEmpty() || statement.error() != null ? null : result.getFirst()));
    }

    private String name(@Nullable StatementSyntax tree, StatementState state) {
        String written = Annotations.name(tree);
        String stem = written != null
                ? written
                : switch (tree == null ? null : tree.getBody()) {
                    case CreateWindow window -> window.getName();
                    case CreateTable table -> table.getName();
                    case CreateVariable variable -> variable.getName();
                    case null, default -> "statement-" + (analyzed.size() + 1);
                };
        String name = stem;
        for (int copy = 1; usedNames.contains(name) || writtenNames.contains(name) && !name.equals(written); copy++) {
            name = stem + "-" + (copy < 10 ? copy : analyzed.size() + copy);
        }
        if (tree != null && written != null && !name.equals(written)) {
            state.warn(Rejection.of(
                    Nodes.range(tree, "annotations"),
                    EplCode.DUPLICATE_STATEMENT_NAME,
                    "Another statement is named '" + written + "', so this one is '" + name
                            + "'. Give it a name of its own."));
        }
        usedNames.add(name);
        return name;
    }

    private static List<String> namesDeclaredBy(StatementSyntax tree) {
        return EcoreUtil2.eAllContentsAsList(tree).stream()
                .filter(node -> node == tree.getBody() || node instanceof InsertClause || node instanceof MergeInsert)
                .filter(node ->
                        !(node instanceof UpdateRows || node instanceof DeleteRows || node instanceof CreateIndex))
                .flatMap(node ->
                        Optional.ofNullable(node.eClass().getEStructuralFeature("name")).map(node::eGet).stream())
                .map(String.class::cast)
                .toList();
    }
}
