package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Explanation;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.Explanations;
import dev.weir.engine.Rows;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.latency.Budget;
import dev.weir.latency.LatencyMonitor;
import dev.weir.plan.Body;
import dev.weir.plan.Statement;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
        boolean first = !site.isDeployed();
        Graph next = build(release);
        if (first) {
            offFromTheStart.stream()
                    .flatMap(statement -> StatementRef.matching(next, statement).stream())
                    .forEach(each -> each.processor().setEnabled(each.statement(), false));
        } else {
            watchdog.interruptStuckPojos();
        }
        StateChanges changes = new Changeover(site, next).run(() -> {
            commit.run();
            followers.attachTo(next);
        });
        // Again, for a follower who came in the very moment of the exchange.
        followers.attachTo(next);
        Set<String> ends = new HashSet<>(Set.of(Entrances.DIRECT));
        release.plan().nodes().forEach(node -> ends.add(node.name()));
        site.latency.retainNodes(ends);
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

    /** Whether it imports a channel of another application's. */
    public boolean subscribes() {
        return site.graph().adapters().stream().anyMatch(host -> host.spec().factory() instanceof AdapterSpec.OfImport);
    }

    /** What {@link #deploy} would keep and reset. It runs none of the release's POJOs and adapters. */
    public synchronized StateChanges preview(Release release) {
        return StateTransfer.run(site.isDeployed() ? site.graph() : null, build(release));
    }

    private Graph build(Release release) {
        try {
            return new Graph(site, release);
        } catch (RuleException | StatementFailure | IllegalArgumentException e) {
            throw new NetworkException(site.secrets.redact(String.valueOf(e.getMessage())));
        } catch (LinkageError e) {
            throw new NetworkException("A class of the project cannot be loaded: " + e);
        }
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
        return new ApplicationStatus(
                site.name,
                site.gate.isSuspended() ? ApplicationStatus.State.SUSPENDED : ApplicationStatus.State.RUNNING,
                suspensionReason,
                version,
                deployedMs,
                counters.nodes(),
                counters.connections(),
                counters.inputTypes(),
                site.faults.recent());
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
        statementsNamed(statement).forEach(each -> each.processor().setEnabled(each.statement(), enabled));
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
        Graph graph = site.graph();
        return Rows.writer(
                graph.entrances().of(type).exit().type(), graph.release().classes());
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
        try (Passage passage = Passage.open(site)) {
            if (!passage.begin(new Gate.Ticket(true), System.nanoTime())) {
                throw new NetworkException(site.hasStopped());
            }
            try {
                Entrances.Entrance entrance = passage.graph().entrances().of(type);
                RowWriter row = newRow(type);
                for (Object event : events) {
                    long startNs = System.nanoTime();
                    row.fill(event);
                    passage.start(entrance.source(), startNs);
                    entrance.exit().send(passage, row);
                }
            } finally {
                passage.end();
            }
            if (!passage.graph().awaitQueuedEvents()) {
                throw new NetworkException("The events are queued, but a queue of '" + site.name + "' is not moving.");
            }
        }
    }

    /** Runs an on-demand query in a processor. In a partitioned one, each partition answers for its own rows. */
    public synchronized List<Row> query(String processor, Statement query) {
        List<Partition> partitions = ((ProcessorNode) site.graph().node(processor)).partitions();
        if (partitions.size() > 1 && !(query.body() instanceof Body.Select)) {
            throw new NetworkException("'" + processor + "' is partitioned, so a query can only select from it.");
        }
        try (Passage passage = Passage.open(site)) {
            passage.beginInside(site.graph(), System.nanoTime());
            try {
                passage.start(site.graph().node(processor).station, System.nanoTime());
                return partitions.stream()
                        .flatMap(partition -> partition.query(passage, query).stream())
                        .toList();
            } catch (StatementFailure | RuleException e) {
                throw new NetworkException(String.valueOf(e.getMessage()));
            } finally {
                passage.end();
            }
        }
    }
}
