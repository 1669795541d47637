package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Type;
import dev.weir.epl.Analysis;
import dev.weir.epl.AnalysisOptions;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.EplCode;
import dev.weir.epl.Parameter;
import dev.weir.epl.QueryAnalysis;
import dev.weir.epl.Range;
import dev.weir.epl.Reference;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Symbol;
import dev.weir.epl.Visible;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.ModuleSyntax;
import dev.weir.epl.syntax.ParsedStatement;
import dev.weir.plan.Expr;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** A finished analysis. */
record Result(
        Optional<ModulePlan> plan,
        List<Diagnostic> diagnostics,
        List<AnalyzedStatement> statements,
        List<EventType> eventTypes,
        List<Symbol> symbols,
        List<Parameter> parameters,
        Declarations declarations,
        Findings findings)
        implements Analysis {

    @Override
    public List<Reference> references() {
        return findings.references();
    }

    @Override
    public Optional<Expr> expressionOf(EObject element) {
        return findings.expressionOf(element);
    }

    @Override
    public Optional<Type> typeEndingAt(String file, int offset) {
        return findings.typeEndingAt(file, offset);
    }

    @Override
    public List<Visible> scopeAt(String file, int offset) {
        return findings.scopeAt(file, offset);
    }

    @Override
    public synchronized List<Catalog.Entry> catalog(Catalog.Kind kind) {
        List<Catalog.Entry> entries = new ArrayList<>(Catalog.entries(kind));
        declarations.classes().extensions().stream()
                .filter(extension -> extension.kind() == kind)
                .forEach(extension -> entries.add(extension.entry()));
        return entries;
    }

    @Override
    public synchronized boolean isTimed(EventType type) {
        return declarations.traits(type).start() != null;
    }

    /** Synchronised because looking up a class or a shared declaration fills caches. */
    @Override
    public synchronized QueryAnalysis analyzeQuery(String query) {
        SourceFile file = new SourceFile("query", query);
        ModuleSyntax syntax = ModuleSyntax.parse(file);
        if (!syntax.errors().isEmpty()) {
            return new QueryAnalysis(Optional.empty(), syntax.errors());
        }
        if (syntax.statements().size() != 1) {
            Range range = syntax.statements().isEmpty()
                    ? new Range(0, 0)
                    : syntax.statements().get(1).range();
            return new QueryAnalysis(
                    Optional.empty(),
                    List.of(Diagnostic.of(
                            file,
                            range,
                            EplCode.SYNTAX,
                            "Expected exactly one query, such as select * from MyWindow.")));
        }
        ParsedStatement statement = syntax.statements().getFirst();
        Parameters none = new Parameters(AnalysisOptions.DEFAULT);
        none.register(file, statement);
        StatementState state = new StatementState(declarations, new Findings(), none, file, statement.range(), true);
        List<Statement> result = new ArrayList<>();
        state.attempt(() -> result.add(Statements.of(Objects.requireNonNull(statement.tree()), "query", state)));
        return new QueryAnalysis(result.stream().findFirst(), List.copyOf(state.diagnostics()));
    }
}
