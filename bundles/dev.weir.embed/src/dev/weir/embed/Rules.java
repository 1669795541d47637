package dev.weir.embed;

import dev.weir.api.EventType;
import dev.weir.engine.EngineOptions;
import dev.weir.epl.Analysis;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.QueryAnalysis;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.List;

/**
 * Compiled rules. They are immutable, and any number of {@link Session}s can run them.
 *
 * <pre>{@code
 * Rules rules = Rules.compile("@name('big') select symbol, price from Tick(price > 100)", Tick.class);
 * try (Session session = rules.start()) {
 *     session.subscribe("big", Alert.class, System.out::println);
 *     session.send(new Tick("ACME", 101.5));
 * }
 * }</pre>
 */
public final class Rules {
    private final Sources sources;
    private final Analysis analysis;
    private final ModulePlan plan;
    private final EngineOptions options;

    Rules(Sources sources, Analysis analysis, EngineOptions options) {
        this.sources = sources;
        this.analysis = analysis;
        this.plan = analysis.plan().orElseThrow(() -> new CompileException(analysis.errors()));
        this.options = options;
    }

    /**
     * Compiles statements.
     *
     * @param eventClasses records or beans, which the rules know by their simple names
     * @throws CompileException with every error
     */
    public static Rules compile(String epl, Class<?>... eventClasses) {
        RulesBuilder builder = builder().epl(epl);
        for (Class<?> eventClass : eventClasses) {
            builder.eventType(eventClass);
        }
        return builder.compile();
    }

    /** For rules from files, parameters, functions and other options. */
    public static RulesBuilder builder() {
        return new RulesBuilder();
    }

    /**
     * These rules and more statements, which can use what these declare.
     *
     * @throws CompileException with every error
     */
    public Rules with(String epl) {
        return from(sources.with(epl));
    }

    /**
     * These rules less one statement. The others keep their names and their parameters' values.
     *
     * @throws CompileException if another statement needs what this one declares
     * @throws IllegalArgumentException if there is no such statement
     */
    public Rules without(String statement) {
        List<AnalyzedStatement> written = analysis.statements().stream()
                .filter(each -> each.plan() != null)
                .toList();
        AnalyzedStatement removed = written.stream()
                .filter(each -> each.name().equals(statement))
                .findFirst()
                .orElseThrow(() -> Deployment.unknown(
                        "statement",
                        statement,
                        written.stream().map(AnalyzedStatement::name).toList()));
        return from(sources.without(removed, analysis.parameters()));
    }

    private Rules from(Sources changed) {
        return new Rules(changed, changed.analyze(), options);
    }

    /** Starts a session on the wall clock. A thread of its own fires the timers until it is closed. */
    public Session start() {
        return Session.onWallClock(this);
    }

    /** Starts a session whose clock stands at this time and moves only when told to. It has no thread. */
    public Session startAt(long timeMs) {
        return Session.at(this, timeMs);
    }

    /** Warnings and hints. */
    public List<Diagnostic> diagnostics() {
        return analysis.diagnostics();
    }

    /** The types that can be sent. */
    public List<EventType> eventTypes() {
        return plan.eventTypes();
    }

    /** The statements with their names, annotations and output types. */
    public ModulePlan plan() {
        return plan;
    }

    /** Finds the classes that the rules name. */
    public ClassLoader classLoader() {
        return options.classes();
    }

    EngineOptions options() {
        return options;
    }

    Statement compileQuery(String query) {
        QueryAnalysis analyzed = analysis.analyzeQuery(query);
        return analyzed.plan()
                .orElseThrow(() -> new CompileException(analyzed.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .toList()));
    }
}
