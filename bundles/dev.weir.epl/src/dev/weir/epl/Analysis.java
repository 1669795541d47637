package dev.weir.epl;

import dev.weir.api.EventType;
import dev.weir.api.Type;
import dev.weir.epl.catalog.Catalog;
import dev.weir.plan.Expr;
import dev.weir.plan.ModulePlan;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** What the analyzer found. Everything but the plan is there for faulty text too. It is safe to share between threads. */
public interface Analysis {
    /** Empty if there is an error, or a parameter without a value. */
    Optional<ModulePlan> plan();

    /** By file, then by position. */
    List<Diagnostic> diagnostics();

    default List<Diagnostic> errors() {
        return diagnostics().stream().filter(Diagnostic::isError).toList();
    }

    List<AnalyzedStatement> statements();

    /** Every stream that can be sent to or inserted into. */
    List<EventType> eventTypes();

    /** The event types, named windows, tables, variables, contexts and expressions that statements can name. */
    List<Symbol> symbols();

    /** The built-in entries of a kind, and then the project's own aggregate functions or windows. */
    List<Catalog.Entry> catalog(Catalog.Kind kind);

    /** Whether a type declares a {@code starttimestamp}, which gives its events the interval methods. */
    boolean isTimed(EventType type);

    /** The {@code ?}s, in the order of the text, and then the named ones in expressions that other files lend. */
    List<Parameter> parameters();

    /** Every name that was resolved, declarations included. */
    List<Reference> references();

    /** What an expression of the syntax tree, or a chain up to one of its steps, came to. */
    Optional<Expr> expressionOf(EObject element);

    default Optional<Type> typeOf(EObject element) {
        return expressionOf(element).map(Expr::type);
    }

    /** The type of the name, call or step that ends at this offset: what a "." there would apply to. */
    Optional<Type> typeEndingAt(String file, int offset);

    /** What an expression at this offset can name besides the {@link #symbols}, innermost first. */
    List<Visible> scopeAt(String file, int offset);

    /** Analyzes an on-demand query on these modules' named windows and tables. Its file name is "query". */
    QueryAnalysis analyzeQuery(String query);
}
