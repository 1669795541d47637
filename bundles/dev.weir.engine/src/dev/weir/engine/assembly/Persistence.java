package dev.weir.engine.assembly;

import dev.weir.engine.RestoreReport;
import dev.weir.engine.RuleException;
import dev.weir.engine.runtime.Partition;
import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.Fingerprint;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Body;
import dev.weir.plan.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Saves partitions, and restores them into a module that may have changed. A named statement takes the state saved
 * under its name; an unnamed one that of an equal statement, or else of one with the same sources. Each of its parts
 * then takes the section with its own fingerprint, or starts afresh.
 */
public final class Persistence {
    private record Identity(String name, boolean named, long body, long sources) {
        static Identity of(Statement statement) {
            Object sources = statement.body() instanceof Body.Select select
                    ? select.streams()
                    : statement.body() instanceof Body.On on ? on.trigger() : statement.body();
            return new Identity(
                    statement.name(),
                    statement.named(),
                    Fingerprint.of(statement.body(), statement.subqueries()),
                    Fingerprint.of(sources));
        }
    }

    private record Section(long fingerprint, StateReader content) {}

    private final List<RunningStatement> statements;
    private final Map<RunningStatement, Integer> numbers = new IdentityHashMap<>();
    /** While restoring: each statement's number in the snapshot, and those that lost something. */
    private final Map<RunningStatement, Integer> savedNumbers = new IdentityHashMap<>();

    private final Set<RunningStatement> reset = new HashSet<>();
    private final Set<String> startedAfresh = new HashSet<>();
    private final Set<String> resetContexts = new HashSet<>();

    Persistence(List<RunningStatement> statements) {
        this.statements = statements;
        statements.forEach(statement -> numbers.put(statement, numbers.size()));
    }

    public void saveModule(Partition root, StateWriter out) {
        out.writeEach(statements, statement -> {
            Identity identity = identityOf(statement);
            out.writeString(identity.name());
            out.writeBoolean(identity.named());
            out.writeLong(identity.body());
            out.writeLong(identity.sources());
        });
        save(root, out);
    }

    void save(Partition partition, StateWriter out) {
        out.writeEach(partition.scopes(), scope -> {
            out.writeInt(Objects.requireNonNull(numbers.get(scope.statement())));
            out.writeEach(scope.parts(), part -> {
                out.writeLong(part.fingerprint().getAsLong());
                try {
                    out.writeSection(() -> part.state().save(out));
                } catch (RuleException e) {
                    throw e.getCause() != null
                            ? e
                            : new RuleException(
                                    "Statement '" + scope.statement().plan().name() + "' cannot be saved: "
                                            + e.getMessage(),
                                    e);
                }
            });
        });
    }

    public RestoreReport restoreModule(Partition root, StateReader in) {
        Map<Integer, Identity> unclaimed = readIdentities(in);
        startedAfresh.clear();
        savedNumbers.clear();
        reset.clear();
        resetContexts.clear();
        pair(unclaimed, identity -> identity.named() ? identity.name() : identity.body());
        pair(unclaimed, identity -> identity.named() ? identity.name() : identity.sources());
        restore(root, in);

        RestoreReport report = new RestoreReport(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                unclaimed.values().stream().map(Identity::name).toList());
        for (RunningStatement statement : statements) {
            boolean lost = reset.contains(statement)
                    || resetContexts.contains(statement.plan().context());
            (!savedNumbers.containsKey(statement) ? report.added() : lost ? report.reset() : report.kept())
                    .add(statement.plan().name());
        }
        return report;
    }

    /** The statements that the last restore left without state, and that can take it from elsewhere. */
    public Set<String> fillable() {
        return Filling.choose(statements.stream().map(RunningStatement::plan).toList(), startedAfresh);
    }

    /** Restores some statements from one snapshot of this very module, and the rest from another. */
    public void restoreMixed(Partition root, StateReader rest, StateReader twin, Set<String> fromTwin) {
        readIdentities(rest);
        readIdentities(twin);
        savedNumbers.putAll(numbers);
        Map<Integer, Deque<List<Section>>> saved = readSections(rest);
        Map<Integer, Deque<List<Section>>> twins = readSections(twin);
        numbers.forEach((statement, number) -> {
            if (fromTwin.contains(statement.plan().name())) {
                saved.put(number, twins.getOrDefault(number, new ArrayDeque<>()));
            }
        });
        restore(root, saved);
    }

    private static Map<Integer, Identity> readIdentities(StateReader in) {
        Map<Integer, Identity> identities = new LinkedHashMap<>();
        in.readEach(() -> identities.put(
                identities.size(), new Identity(in.readString(), in.readBoolean(), in.readLong(), in.readLong())));
        return identities;
    }

    private void pair(Map<Integer, Identity> unclaimed, Function<Identity, Object> by) {
        Map<Object, Deque<Integer>> candidates = new HashMap<>();
        unclaimed.forEach((number, identity) -> candidates
                .computeIfAbsent(by.apply(identity), key -> new ArrayDeque<>())
                .add(number));
        for (RunningStatement statement : statements) {
            Deque<Integer> same = candidates.get(by.apply(identityOf(statement)));
            if (same != null && !same.isEmpty() && !savedNumbers.containsKey(statement)) {
                unclaimed.remove(same.getFirst());
                savedNumbers.put(statement, same.removeFirst());
            }
        }
    }

    void restore(Partition partition, StateReader in) {
        restore(partition, readSections(in));
    }

    private static Map<Integer, Deque<List<Section>>> readSections(StateReader in) {
        Map<Integer, Deque<List<Section>>> saved = new HashMap<>();
        in.readEach(() -> {
            List<Section> sections = new ArrayList<>();
            saved.computeIfAbsent(in.readInt(), number -> new ArrayDeque<>(1)).add(sections);
            in.readEach(() -> sections.add(new Section(in.readLong(), in.readSection())));
        });
        return saved;
    }

    private void restore(Partition partition, Map<Integer, Deque<List<Section>>> saved) {
        for (Scope scope : partition.scopes()) {
            Deque<List<Section>> copies = saved.get(savedNumbers.get(scope.statement()));
            restore(scope, copies == null || copies.isEmpty() ? new ArrayList<>() : copies.removeFirst());
        }
    }

    private void restore(Scope scope, List<Section> sections) {
        boolean fresh = false;
        for (Scope.Part part : scope.parts()) {
            long fingerprint = part.fingerprint().getAsLong();
            Optional<Section> section = sections.stream()
                    .filter(candidate -> candidate.fingerprint() == fingerprint)
                    .findFirst();
            if (section.isPresent()) {
                sections.remove(section.get());
                part.state().restore(section.get().content());
            } else {
                fresh = true;
                startedAfresh.add(scope.statement().plan().name());
                scope.guarded(part.state()::start);
            }
        }
        scope.markStarted();
        scope.finishStep();
        if (sections.stream().anyMatch(section -> !section.content().isEmpty())
                || fresh && !savedNumbers.containsKey(scope.statement())) {
            reset.add(scope.statement());
            if (scope.statement().plan().body() instanceof Body.CreateContext context) {
                resetContexts.add(context.name());
            }
        }
    }

    private static Identity identityOf(RunningStatement statement) {
        return statement.compiler().once("identity", statement, () -> Identity.of(statement.plan()));
    }
}
