package dev.weir.embed.playground;

import dev.weir.api.EventType;
import dev.weir.embed.CompileException;
import dev.weir.embed.Rules;
import dev.weir.embed.RulesBuilder;
import dev.weir.embed.Session;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.Diagnostic;
import dev.weir.project.Project;
import dev.weir.project.ProjectException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A rules file as its editor holds it, ready to be played.
 *
 * @param text the file's text, which need not be saved
 */
public record Playground(Path file, String text) {
    /** The types that a script can send. The rules may have errors. */
    public List<EventType> eventTypes() {
        return builder().analyze().eventTypes();
    }

    /** The folder against which a script's file names are resolved. */
    public Path folder() {
        return Project.containing(file).root();
    }

    /**
     * Runs the whole file on a script, from time 0, and watches the statement at or before an offset.
     *
     * @throws PlaygroundException if the rules or the script have a fault
     */
    public Run play(int offset, String scriptText) {
        var script = new Script(scriptText);
        Map<String, Object> parameters = script.parameters();
        RulesBuilder builder = builder();
        parameters.forEach(builder::parameter);
        Rules rules = compile(builder);
        String statement = statementAt(offset, builder);
        List<Move> moves = script.moves(rules, folder());
        try (Session session = rules.startAt(0)) {
            var recorder = new Recorder(session, statement);
            List<Run.Step> steps =
                    moves.stream().limit(Script.MAX_MOVES).map(recorder::play).toList();
            return new Run(statement, parameters, steps, moves.size() > steps.size());
        }
    }

    private RulesBuilder builder() {
        return Rules.builder().file(file, text);
    }

    private static Rules compile(RulesBuilder builder) {
        try {
            return builder.compile();
        } catch (CompileException e) {
            Diagnostic first = e.errors().getFirst();
            throw new PlaygroundException(
                    Path.of(first.file()).getFileName() + ", line " + first.line() + ": " + first.message(), e);
        } catch (ProjectException e) {
            throw new PlaygroundException(String.valueOf(e.getMessage()), e);
        }
    }

    /** Declarations put out nothing, so on one of them the nearest statement that does is taken. */
    private String statementAt(int offset, RulesBuilder builder) {
        List<AnalyzedStatement> playable = builder.analyze().statements().stream()
                .filter(statement -> statement.file().equals(file.toString()))
                .filter(statement ->
                        statement.plan() != null && statement.plan().outputType() != null)
                .toList();
        return Stream.concat(
                        playable.reversed().stream()
                                .filter(statement -> statement.range().offset() <= offset),
                        playable.stream())
                .findFirst()
                .orElseThrow(() -> new PlaygroundException("Write a select statement to see its rows here."))
                .name();
    }
}
