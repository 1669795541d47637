package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Lookups;
import dev.weir.api.adapter.Outlet;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/** A running adapter, and its view of the application. It can outlive the graph that it was started for. */
final class AdapterHost implements AdapterContext {
    private static final long BLOCKED_AFTER_MS = 2_000;

    private final Site site;
    private final AdapterSpec spec;
    private final @Nullable Durability durability;
    private final ReadPositions positions;
    private final boolean restarted;
    private final Gate.Ticket ticket = new Gate.Ticket(false);
    private final ReentrantLock writing = new ReentrantLock();
    private final ReadWriteLock lookingUp = new ReentrantReadWriteLock();
    private final AtomicLong dropped = new AtomicLong();
    private volatile @Nullable Adapter adapter;
    private volatile boolean stopping;
    private volatile @Nullable OutputProgress progress;
    private volatile String description = "";

    private AdapterHost(Site site, AdapterSpec spec, @Nullable Durability durability, @Nullable ReadPositions earlier) {
        this.site = site;
        this.spec = spec;
        this.durability = durability;
        restarted = earlier != null;
        positions = earlier == null ? new ReadPositions() : earlier;
    }

    /** Starts an adapter, whose events wait at the gate until {@link #goLive}. */
    static AdapterHost start(Site site, AdapterSpec spec, @Nullable Durability durability) {
        return new AdapterHost(site, spec, durability, null).start();
    }

    /**
     * Starts another in the place of this one, which a failed deployment has stopped. It reads on after all that this one
     * has handed in, for the deployment may have failed because that was not processed.
     */
    AdapterHost restart() {
        return new AdapterHost(site, spec, durability, positions).start();
    }

    private AdapterHost start() {
        try {
            hook(() -> {
                Adapter created = spec.factory().create(this);
                adapter = created;
                created.start(this);
                if (durability != null
                        && created instanceof OutputAdapter output
                        && !spec.receives().isEmpty()) {
                    progress = new OutputProgress(this, output, durability.ledger.outbox(spec.name()));
                }
                return created;
            });
            return this;
        } catch (NetworkException e) {
            stop();
            throw new NetworkException("Cannot start " + e.getMessage());
        }
    }

    /** Too late to fail the deployment, so a failure is only reported. */
    void confirmDeployed() {
        Adapter started = requireNonNull(adapter);
        try {
            hook(() -> {
                started.deployed();
                return started;
            });
        } catch (NetworkException e) {
            reportError(String.valueOf(e.getMessage()));
        }
    }

    void goLive() {
        site.gate.validate(ticket);
        if (durability != null) {
            durability.store.backlog().wake();
        }
    }

    void stop() {
        Adapter running = adapter;
        stopping = true;
        site.gate.revokeIfWaiting(ticket);
        try {
            if (running != null) {
                hook(() -> {
                    running.stop();
                    return running;
                });
            }
        } catch (NetworkException e) {
            site.faults.warn("Cannot stop " + e.getMessage());
        } finally {
            adapter = null;
            site.gate.revoke(ticket);
        }
        if (progress != null) {
            progress.confirm(true);
        }
        if (running != null && dropped() > 0) {
            site.faults.warn(name() + " dropped " + dropped() + " events that the application could not take.");
        }
    }

    private void hook(Callable<Adapter> work) {
        // An adapter's threads inherit this loader, and must not hold that of a deployment which they outlive.
        ClassLoader loader = spec.factory() instanceof AdapterSpec.OfClass own
                ? own.libraries()
                : AdapterHost.class.getClassLoader();
        Hooks.run(name(), site, loader, work);
    }

    /** Whether only its own threads bring it work, so that nothing else in the application needs it to run. */
    boolean isInputOnly() {
        return spec.receives().isEmpty() && !(adapter instanceof Lookups);
    }

    /** Whether a write or a look-up is waiting for a peer that is away, and so holds up the threads of others. */
    boolean isBlocked() {
        return isHeld(writing) || isHeld(lookingUp.writeLock());
    }

    private static boolean isHeld(Lock lock) {
        try {
            boolean free = lock.tryLock(BLOCKED_AFTER_MS, TimeUnit.MILLISECONDS);
            if (free) {
                lock.unlock();
            }
            return !free;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Returns once no write is under way. */
    void awaitWrite() {
        writing.lock();
        writing.unlock();
    }

    List<@Nullable Object[]> lookUp(Lookups.Query query, List<@Nullable Object> values) throws IOException {
        lookingUp.readLock().lock();
        try {
            if (adapter instanceof Lookups database) {
                return database.rows(query, values);
            }
            throw new IOException("the adapter has stopped.");
        } finally {
            lookingUp.readLock().unlock();
        }
    }

    void write(Passage passage, Row event, OutputConnection connection) {
        writing.lock();
        try {
            if (progress != null) {
                progress.write(connection.named(event), passage.sequence());
            } else if (adapter instanceof OutputAdapter output) {
                output.write(connection.named(event));
            } else {
                countDrop();
                site.outputsCutOff.incrementAndGet();
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            reportFailure(e, passage.statement(), event);
        } finally {
            writing.unlock();
        }
        passage.flushAtEnd(this);
    }

    void flush() {
        writing.lock();
        try {
            if (progress != null) {
                progress.flush();
            } else if (adapter instanceof OutputAdapter output) {
                output.flush();
            } else {
                site.outputsCutOff.incrementAndGet();
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            reportFailure(e, null, null);
        } finally {
            writing.unlock();
        }
    }

    private void reportFailure(Throwable failure, @Nullable String statement, @Nullable Row event) {
        if (stopping) {
            site.outputsCutOff.incrementAndGet();
        }
        String message = failure instanceof IOException && failure.getMessage() != null
                ? failure.getMessage()
                : failure.toString();
        site.faults.report(name(), statement, message, event);
    }

    /** See {@link OutputProgress#lastWritten}. Waiting in it counts as being blocked. */
    OptionalLong lastWritten() {
        writing.lock();
        try {
            return requireNonNull(progress).lastWritten();
        } finally {
            writing.unlock();
        }
    }

    void confirmDelivered() {
        if (progress != null && !stopping) {
            progress.confirm(false);
        }
    }

    boolean isStopping() {
        return stopping;
    }

    Site site() {
        return site;
    }

    AdapterSpec spec() {
        return spec;
    }

    ReadPositions positions() {
        return positions;
    }

    Gate.Ticket ticket() {
        return ticket;
    }

    String description() {
        return site.secrets.redact(description);
    }

    void countDrop() {
        dropped.incrementAndGet();
    }

    void countDrops(int events) {
        dropped.addAndGet(events);
    }

    long dropped() {
        return dropped.get();
    }

    @Override
    public String application() {
        return site.name;
    }

    @Override
    public String name() {
        return spec.name();
    }

    @Override
    public Settings settings() {
        return spec.settings();
    }

    @Override
    public List<EventType> emittedTypes() {
        return spec.emits();
    }

    @Override
    public List<EventType> receivedTypes() {
        return spec.receives();
    }

    @Override
    public Path dataFolder() {
        return site.dataFolder();
    }

    @Override
    public Optional<String> journalId() {
        return Optional.ofNullable(durability).map(durable -> durable.ledger.journalId());
    }

    @Override
    public OptionalLong position(String place) {
        OptionalLong handedIn = restarted ? positions.of(place) : OptionalLong.empty();
        return durability == null || handedIn.isPresent() ? handedIn : durability.ledger.position(name(), place);
    }

    @Override
    public Optional<String> refusal() {
        return Optional.ofNullable(durability).flatMap(Durability::refusal);
    }

    @Override
    public Outlet openOutlet() {
        return durability == null ? new AdapterOutlet(this) : new JournalOutlet(this, durability);
    }

    @Override
    public Thread startThread(String purpose, Runnable work) {
        return site.startThread(name(), purpose, work);
    }

    @Override
    public void reportError(String message) {
        site.faults.report(name(), null, message, null);
    }

    @Override
    public void describe(String status) {
        description = status;
    }
}
