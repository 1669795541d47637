package dev.weir.epl.advice;

import dev.weir.epl.Analysis;
import dev.weir.epl.AnalyzedStatement;
import dev.weir.epl.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds what is legal in a module but probably slow, unbounded or not what its author meant. */
public final class Advisor {
    private Advisor() {}

    /**
     * The advice on one file's statements, in order of position. {@link Suppressions} are the caller's to apply.
     *
     * @param wired the names of the statements whose output the network sends somewhere
     */
    public static List<Advice> advise(SourceFile file, Analysis analysis, Set<String> wired) {
        List<Advice> found = new ArrayList<>();
        List<Subject> subjects = new ArrayList<>();
        for (AnalyzedStatement statement : analysis.statements()) {
            if (statement.file().equals(file.name()) && statement.tree() != null && statement.plan() != null) {
                subjects.add(new Subject(file, analysis, statement.tree(), statement.plan(), found::add));
            }
        }
        Lifetimes lifetimes = Lifetimes.of(subjects);
        for (Subject subject : subjects) {
            ConstantComparisons.inspect(subject);
            if (!lifetimes.ends(subject)) {
                UnboundedState.inspect(subject, lifetimes);
                UnguardedEvery.inspect(subject);
            }
            subject.query().ifPresent(query -> {
                WherePlacement.inspect(query);
                JoinConditions.inspect(query);
                Aggregation.inspect(query, lifetimes);
                IdleOrderBy.inspect(query);
            });
        }
        EndlessLoops.inspect(subjects);
        // A statement with an error may be the very one that reads a stream.
        if (analysis.errors().isEmpty()) {
            UnusedStreams.inspect(subjects, wired);
        }
        found.sort(Comparator.comparingInt(advice -> advice.diagnostic().range().offset()));
        return List.copyOf(found);
    }
}
