package dev.weir.network;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One deployment: exchanges the running graph, if any, for the next.
 *
 * <p>Whatever is slow or likely to fail happens first, while events still flow. They wait only while the queues drain
 * and the state moves across. Each step leaves a way to undo it, so a failure leaves the old graph running.
 */
final class Changeover {
    static final String NOT_DRAINED = "The running version does not finish its events: a POJO or an output is stuck,"
            + " or events circle without end. Undeploy it first.";

    private final Site site;
    private final @Nullable Graph old;
    private final Graph next;
    private final Handover handover;
    private final List<AdapterHost> outgoing = new ArrayList<>();
    private final List<AdapterHost> incoming = new ArrayList<>();
    private final Deque<Runnable> undo = new ArrayDeque<>();

    Changeover(Site site, Graph next, Handover handover) {
        this.handover = handover;
        this.site = site;
        this.old = site.isDeployed() ? site.graph() : null;
        this.next = next;
    }

    /** Runs the deployment. {@code commit} is the last step that may fail, and runs with no event on its way. */
    StateChanges run(Runnable commit) {
        StateChanges changes;
        try {
            changes = prepare();
            commit.run();
            handover.commit();
        } catch (RuntimeException | Error e) {
            undo.forEach(this::undoStep);
            throw e;
        }
        site.faults.clear();
        incoming.forEach(AdapterHost::confirmDeployed);
        site.install(next);
        next.partitions().forEach(Partition::arm);
        next.adapters().forEach(AdapterHost::goLive);
        handover.end();
        site.gate.open();
        site.timers.wake();
        next.nodes(PojoNode.class).forEach(PojoNode::goLive);
        next.nodes(ChannelNode.class).forEach(ChannelNode::goLive);
        if (old != null) {
            old.stop(false);
        }
        return changes;
    }

    private StateChanges prepare() {
        Map<Boolean, List<AdapterSpec>> byCompetition = keepUnchangedAdapters().stream()
                .collect(Collectors.partitioningBy(
                        spec -> outgoing.stream().anyMatch(host -> competes(host.spec(), spec))));
        undo.push(() -> next.stop(false));
        next.nodes(Node.class).forEach(Node::start);
        requireNonNull(byCompetition.get(false)).forEach(this::start);

        undo.push(site.gate::open);
        // A blocked output may be the very thing that this deployment mends.
        retire(host -> host.isInputOnly() || host.isBlocked());
        site.gate.close();
        if (old != null && !old.drain()) {
            Optional.ofNullable(old.durability()).ifPresent(Durability::refuseIfUnable);
            throw new NetworkException(NOT_DRAINED);
        }
        undo.push(handover::end);
        StateChanges changes = handover.transfer();
        retire(host -> true);
        requireNonNull(byCompetition.get(true)).forEach(this::start);
        return changes;
    }

    /**
     * In a durable application an adapter takes up where its namesake ends, so it cannot start before that. A
     * subscriber could not, and takes over from its namesake while both run.
     */
    private boolean competes(AdapterSpec running, AdapterSpec wanted) {
        return running.competesWith(wanted)
                || (next.player() != null && running.name().equals(wanted.name()) && !wanted.isImport());
    }

    /** Returns the adapters that have to be started. */
    private List<AdapterSpec> keepUnchangedAdapters() {
        List<AdapterSpec> needed = next.adapterSpecs();
        boolean becomesDurable = old != null && old.durability() != next.durability();
        for (AdapterHost host : old == null ? List.<AdapterHost>of() : old.adapters()) {
            if (!becomesDurable && needed.remove(host.spec())) {
                next.attach(host);
            } else {
                outgoing.add(host);
            }
        }
        return needed;
    }

    private void start(AdapterSpec spec) {
        AdapterHost host = AdapterHost.start(site, spec, next.durability());
        undo.push(host::stop);
        incoming.add(host);
        next.attach(host);
    }

    private void retire(Predicate<AdapterHost> which) {
        // Outputs first, since an input's thread may be waiting in one.
        outgoing.sort(Comparator.comparing(AdapterHost::isInputOnly));
        for (AdapterHost host : List.copyOf(outgoing)) {
            if (which.test(host)) {
                outgoing.remove(host);
                host.stop();
                undo.push(() -> {
                    AdapterHost again = host.restart();
                    requireNonNull(old).attach(again);
                    again.goLive();
                });
            }
        }
    }

    private void undoStep(Runnable step) {
        try {
            step.run();
        } catch (NetworkException e) {
            site.faults.warn("While returning to the running version: " + e.getMessage());
        }
    }
}
