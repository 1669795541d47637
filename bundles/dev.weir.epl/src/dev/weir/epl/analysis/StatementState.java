package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.api.Type;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.Location;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import dev.weir.plan.Statement;
import dev.weir.plan.Subquery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** What builds up while one statement is analyzed: its slots, its subqueries and its faults. */
final class StatementState {
    private final Declarations declarations;
    private final Findings findings;
    private final Parameters parameters;
    private final Range range;
    private final boolean onDemand;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final List<Subquery> subqueries = new ArrayList<>();
    private final List<Statement> helpers = new ArrayList<>();
    private final Map<String, Declared.Macro> macros = new HashMap<>();
    private final Map<EventType, Map<String, Symbol>> columns = new IdentityHashMap<>();
    private final Map<Expression, Expr> standIns = new HashMap<>();
    private final Set<Integer> untypedSlots = new HashSet<>();
    private final Complexity complexity = new Complexity();
    private final Map<Integer, String> aliases = new TreeMap<>();
    private final Map<EObject, List<Expr>> passedToAggregates = new IdentityHashMap<>();
    private String statementName = "";
    private SourceFile file;
    private Declared.@Nullable Partitions context;
    private int slots;
    private boolean faulty;

    StatementState(
            Declarations declarations,
            Findings findings,
            Parameters parameters,
            SourceFile file,
            Range range,
            boolean onDemand) {
        this.declarations = declarations;
        this.findings = findings;
        this.parameters = parameters;
        this.file = file;
        this.range = range;
        this.onDemand = onDemand;
    }

    /** The state for another statement that this one brings about. */
    StatementState elsewhere(SourceFile otherFile) {
        return new StatementState(
                declarations, findings, parameters, otherFile, otherFile == file ? range : new Range(0, 0), onDemand);
    }

    /** The state for a derived stream, which shares this statement's context and expressions. */
    StatementState nested() {
        StatementState nested = elsewhere(file);
        nested.macros.putAll(macros);
        nested.statementName = statementName;
        Optional.ofNullable(context).ifPresent(nested::enter);
        return nested;
    }

    Declarations declarations() {
        return declarations;
    }

    Findings findings() {
        return findings;
    }

    Parameters parameters() {
        return parameters;
    }

    Complexity complexity() {
        return complexity;
    }

    SourceFile file() {
        return file;
    }

    Range range() {
        return range;
    }

    boolean onDemand() {
        return onDemand;
    }

    /** Analyzes something that is written in another file. */
    <T> T reading(SourceFile otherFile, Supplier<T> analysis) {
        SourceFile own = file;
        file = otherFile;
        try {
            return analysis.get();
        } finally {
            file = own;
        }
    }

    @Nullable
    Declared find(String name) {
        return macros.containsKey(name) ? macros.get(name) : declarations.find(name, this);
    }

    /** Whether the name is new in this statement. */
    boolean addMacro(Declared.Macro macro) {
        return macros.putIfAbsent(macro.symbol().name(), macro) == null;
    }

    void enter(Declared.Partitions partitions) {
        context = partitions;
        slots = partitions.levels().size();
    }

    Declared.@Nullable Partitions context() {
        return context;
    }

    @Nullable
    String contextName() {
        return context == null ? null : context.symbol().name();
    }

    void nameStatement(String name) {
        statementName = name;
    }

    String statementName() {
        return statementName;
    }

    /** Records the alias or tag by which the text calls the event in a slot. */
    void nameSlot(int slot, String alias) {
        aliases.put(slot, alias);
    }

    Map<Integer, String> aliases() {
        return Map.copyOf(aliases);
    }

    /** The events that a query gives to declared expressions which aggregate them. Callers add to it. */
    List<Expr> passedToAggregates(SelectQuery query) {
        return passedToAggregates.computeIfAbsent(query, absent -> new ArrayList<>());
    }

    int newSlot() {
        return slots++;
    }

    /** The slots of look-ups whose columns have no declared types. */
    Set<Integer> untypedSlots() {
        return untypedSlots;
    }

    int slots() {
        return slots;
    }

    int add(Subquery subquery) {
        subqueries.add(subquery);
        return subqueries.size() - 1;
    }

    List<Subquery> subqueries() {
        return List.copyOf(subqueries);
    }

    /** Statements that must run before this one, for its derived streams. */
    List<Statement> helpers() {
        return helpers;
    }

    /** The symbol that an element declares with its {@code name}. */
    Symbol declare(EObject element, Symbol.Kind kind, String name, @Nullable Type type) {
        Symbol symbol = new Symbol(kind, name, null, type, locate(element, "name"));
        use(element, "name", symbol);
        return symbol;
    }

    /** Records what declared a column of an anonymous row: a tag, a measure, an alias. */
    void nameColumn(EventType row, Symbol symbol) {
        columns.computeIfAbsent(row, key -> new HashMap<>()).putIfAbsent(symbol.name(), symbol);
    }

    Symbol property(EventType owner, int column) {
        Symbol named =
                columns.getOrDefault(owner, Map.of()).get(owner.property(column).name());
        return named != null ? named : declarations.property(owner, column);
    }

    /** Gives a node a value of the caller's choosing, such as a type's name in {@code sum(int)}. */
    void standIn(Expression node, Expr value) {
        standIns.put(node, value);
    }

    @Nullable
    Expr standIn(Expression node) {
        return standIns.get(node);
    }

    void warn(Rejection warning) {
        warning.toDiagnostic(file).ifPresent(diagnostics::add);
    }

    Location locate(EObject element, String feature) {
        return new Location(file.name(), Nodes.range(element, feature));
    }

    void use(EObject element, String feature, Symbol symbol) {
        findings.use(file, element, feature, 0, symbol);
    }

    /** Runs one part of the analysis, and goes on if it fails, so that one pass finds the faults of every part. */
    void attempt(Runnable part) {
        try {
            part.run();
        } catch (Rejection fault) {
            faulty = true;
            fault.toDiagnostic(file)
                    .filter(found -> !diagnostics.contains(found))
                    .ifPresent(diagnostics::add);
        }
    }

    /** Gives up if an {@link #attempt} has failed. */
    void requireSound() {
        if (faulty) {
            throw Rejection.silent();
        }
    }

    List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
