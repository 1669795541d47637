package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Explanation;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Lookups;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.Explanations;
import dev.weir.latency.Budget;
import dev.weir.latency.LatencyMonitor;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.History;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A network that runs, through any number of deployments. Thread-safe: changes take turns, and reading the status
 * waits for none of them. A request that cannot be carried out throws {@link NetworkException}.
 */
public final class Application {
    private final Site site;
    private final Followers followers;
    private final Watchdog watchdog;
    private volatile @Nullable String suspensionReason;
    private List<String> offFromTheStart = List.of();

    /** Nothing runs until the first {@link #deploy}. */
    public Application(String name, Surroundings surroundings) {
        site = new Site(name, surroundings);
        followers = new Followers(site);
        watchdog = new Watchdog(site);
    }

    /**
     * Starts a release, or exchanges the running one for it without losing state or events. If this throws, what ran
     * before still runs.
     *
     * @param commit runs as the last step that may fail, such as to note the new version on disk
     */
    public synchronized StateChanges deploy(Release release, Runnable commit) {
        if (site.durability != null) {
            throw new IllegalStateException("A durable application stays durable.");
        }
        Graph old = site.isDeployed() ? site.graph() : null;
        Graph next = Graph.build(site, release, null);
        if (old == null) {
            offFromTheStart.stream()
                    .flatMap(statement -> StatementRef.matching(next, statement).stream())
                    .forEach(each -> each.processor().setEnabled(each.statement(), false));
        }
        return changeOver(next, () -> StateTransfer.run(old, next), commit);
    }

    /**
     * Opens the journal, and brings the state back to where that ends. Nothing runs until {@link #deployDurably}.
     *
     * @return the version that ran last, which goes on if it is deployed; empty if the journal is new
     */
    public synchronized Optional<Version> recover(Archive archive) {
        return Optional.ofNullable(open(archive).sequencer.player()).map(Player::version);
    }

    private Durability open(Archive archive) {
        Durability durability = site.durability;
        if (durability == null) {
            durability = Durability.open(site, archive);
            site.durability = durability;
        }
        return durability;
    }

    /**
     * As {@link #deploy}, and from now on the application is durable. It is recovered first, if it has not been.
     *
     * @param fillFromMs the time from which history fills the statements that have no state to take over
     */
    public synchronized StateChanges deployDurably(
            Archive archive, Version version, OptionalLong fillFromMs, Runnable commit) {
        Durability durability = open(archive);
        try (DurableHandover handover = new DurableHandover(site, durability, version)) {
            durability.refuseIfUnable();
            fillFromMs.ifPresent(handover::fillFrom);
            return changeOver(handover.graph(), handover, commit);
        } finally {
            if (!site.isDeployed() || site.graph().player() == null) {
                closeJournal(false);
            }
        }
    }

    private void closeJournal(boolean ran) {
        Durability durability = site.durability;
        if (durability != null) {
            durability.close(ran);
            site.durability = ran ? durability : null;
        }
    }

    private StateChanges changeOver(Graph next, Handover handover, Runnable commit) {
        boolean first = !site.isDeployed();
        Release release = next.release();
        if (!first) {
            watchdog.interruptStuckPojos();
        }
        StateChanges changes = new Changeover(site, next, handover).run(() -> {
            commit.run();
            followers.attachTo(next);
        });
        // Again, for a follower who came in the very moment of the exchange.
        followers.attachTo(next);
        Set<String> ends = new HashSet<>(Set.of(Entrances.DIRECT));
        release.plan().nodes().forEach(node -> ends.add(node.name()));
        site.latency.retainNodes(ends);
        site.latency.setNodeClasses(next.classesByNode());
        site.latency.setBudgets(release.plan().budgets().stream()
                .map(budget -> new Budget(budget.from(), budget.to(), budget.percentile(), budget.limitNs()))
                .toList());
        if (first) {
            site.timers.start(site);
        }
        if (suspensionReason != null) {
            resume();
        }
        return changes;
    }

    /** Before the first deployment, takes up where an earlier run of the server left off. */
    public synchronized void startAs(boolean suspended, List<String> switchedOff) {
        site.gate.setSuspended(suspended);
        offFromTheStart = List.copyOf(switchedOff);
    }

    /** Asks the databases of whichever version runs, and journals nothing. */
    public Lookups lookups() {
        return (Lookups.Query query, List<@Nullable Object> values) -> {
            try {
                return new DatabaseLookups(site.graph()).rows(query, values);
            } catch (IOException e) {
                throw new IOException(site.secrets.redact(String.valueOf(e.getMessage())));
            }
        };
    }

    /** The inputs that a durable application has kept; empty for any other. */
    public Optional<History> history() {
        return durability().map(durability -> durability.store.history());
    }

    /** The versions that a recovery or a rebuild may run, and that therefore have to be kept. */
    public Set<Integer> versionsNeeded() {
        return durability().map(Durability::versionsNeeded).orElse(Set.of());
    }

    private Optional<Durability> durability() {
        return Optional.ofNullable(site.isDeployed() ? site.graph().durability() : null);
    }

    /** Whether it imports a channel of another application's. */
    public boolean subscribes() {
        return site.graph().adapters().stream().anyMatch(host -> host.spec().isImport());
    }

    /** What {@link #deploy} would keep and reset. It runs none of the release's POJOs and adapters. */
    public synchronized StateChanges preview(Release release) {
        return StateTransfer.run(site.isDeployed() ? site.graph() : null, Graph.build(site, release, null));
    }

    /** Takes no more events and fires no timers. State and connections stay, and the queues drain. */
    public void suspend() {
        site.gate.setSuspended(true);
    }

    public void resume() {
        suspensionReason = null;
        site.gate.setSuspended(false);
    }

    /** Whether {@link #suspend} was called, as opposed to the application being suspended for a stuck POJO. */
    public boolean isSuspendedByUser() {
        return site.gate.isSuspended() && suspensionReason == null;
    }

    /** Stops the inputs, lets the queues drain, and then stops everything else. */
    public synchronized void stop() {
        if (!site.isDeployed()) {
            closeJournal(false);
            return;
        }
        Graph graph = site.graph();
        watchdog.interruptStuckPojos();
        Map<Boolean, List<AdapterHost>> byInput =
                graph.adapters().stream().collect(Collectors.partitioningBy(AdapterHost::isInputOnly));
        graph.adapters().stream().filter(AdapterHost::isBlocked).forEach(AdapterHost::stop);
        requireNonNull(byInput.get(true)).forEach(AdapterHost::stop);
        site.gate.setSuspended(false);
        site.timers.stop();
        graph.stop(graph.awaitQueuedEvents());
        site.gate.shut();
        requireNonNull(byInput.get(false)).forEach(AdapterHost::stop);
        closeJournal(true);
        followers.closeAll();
    }

    /** Call about once a second, from one thread. It closes a latency interval and enforces the limits. */
    public void inspect() {
        if (site.isDeployed()) {
            site.latency.endSecond(System.currentTimeMillis());
            watchdog.findStuckPojo().ifPresent(reason -> {
                suspensionReason = reason;
                suspend();
            });
            watchdog.enforceStateLimit();
        }
    }

    public ApplicationStatus status(int version, long deployedMs) {
        GraphStatus counters = new GraphStatus(site.graph());
        String failure =
                durability().map(durability -> durability.sequencer.failure()).orElse(null);
        ApplicationStatus.State state =
                site.gate.isSuspended() ? ApplicationStatus.State.SUSPENDED : ApplicationStatus.State.RUNNING;
        return new ApplicationStatus(
                site.name,
                failure != null ? ApplicationStatus.State.FAILED : state,
                failure != null ? failure : suspensionReason,
                version,
                deployedMs,
                counters.nodes(),
                counters.connections(),
                counters.inputTypes(),
                site.faults.recent(),
                durability().map(Durability::status).orElse(null));
    }

    public LatencyMonitor latency() {
        return site.latency;
    }

    /** Follows a node, a statement or, for null, the output of every processor. */
    public Tap follow(@Nullable String target) {
        return followers.open(target);
    }

    /** Switches the statements of that name, or the one named {@code PROCESSOR.STATEMENT}. */
    public synchronized void setEnabled(String statement, boolean enabled) {
        for (StatementRef each : statementsNamed(statement)) {
            Entry.Switched record = new Entry.Switched(each.processor().name(), each.statement(), enabled ? null : "");
            durability()
                    .ifPresentOrElse(
                            durability -> durability.perform(record),
                            () -> each.processor().setEnabled(each.statement(), enabled));
        }
    }

    /** Has a statement explain its latest events, through redeployments, until this is called with 0. */
    public synchronized void trace(String statement, int recentEvents) {
        for (StatementRef each : statementsNamed(statement)) {
            each.processor()
                    .traced()
                    .compute(each.statement(), (name, before) -> recentEvents == 0 ? null : recentEvents);
            each.processor().invalidate();
        }
    }

    public Explanations why(String statement) {
        List<StatementRef> found = statementsNamed(statement);
        return new Explanations(
                found.stream().anyMatch(each -> each.processor().traced().containsKey(each.statement())),
                found.stream()
                        .flatMap(each -> each.processor().partitions().stream()
                                .flatMap(partition -> partition.why(each.statement()).stream()))
                        .sorted(Comparator.comparingLong(Explanation::timeMs))
                        .toList());
    }

    private List<StatementRef> statementsNamed(String statement) {
        List<StatementRef> found = StatementRef.matching(site.graph(), statement);
        if (found.isEmpty()) {
            throw new NetworkException("'%s' has no statement '%s'. 'weir status --statements %1$s' lists them."
                    .formatted(site.name, statement));
        }
        return found;
    }

    /** The statements that {@link #setEnabled} has switched off, as {@code PROCESSOR.STATEMENT}. */
    public synchronized List<String> switchedOff() {
        if (!site.isDeployed()) {
            return offFromTheStart;
        }
        return site.graph().nodes(ProcessorNode.class).stream()
                .flatMap(processor -> processor.switchedOffByUser().stream()
                        .map(statement -> new StatementRef(processor, statement).toString()))
                .toList();
    }

    /** A row to fill with events for {@link #send}. */
    public RowWriter newRow(String type) {
        return Requests.newRow(site.graph(), type);
    }

    /**
     * Sends a batch, and returns once its events have reached their sinks.
     *
     * @param events rows, maps, records or beans
     */
    public void send(String type, List<?> events) {
        if (site.gate.isSuspended()) {
            throw new NetworkException("'%s' is suspended. Resume it with 'weir resume %1$s'.".formatted(site.name));
        }
        new Requests(site).send(type, events);
    }

    /** Runs an on-demand query in a processor. In a partitioned one, each partition answers for its own rows. */
    public synchronized List<Row> query(Version.Query query) {
        return new Requests(site).query(query);
    }
}
