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
    private final Gate.Ticket ticket = new Gate.Ticket(false);
    private final ReentrantLock writing = new ReentrantLock();
    private final ReadWriteLock lookingUp = new ReentrantReadWriteLock();
    private final AtomicLong dropped = new AtomicLong();
    private volatile @Nullable Adapter adapter;
    private volatile boolean stopping;
    private volatile @Nullable OutputProgress progress;
    private volatile String description = "";

    private AdapterHost(Site site, AdapterSpec spec, @Nullable Durability durability) {
        this.durability = durability;
        this.site = site;
        this.spec = spec;
    }

    /** Starts an adapter, whose events wait at the gate until {@link #goLive}. */
    static AdapterHost start(Site site, AdapterSpec spec, @Nullable Durability durability) {
        AdapterHost host = new AdapterHost(site, spec, durability);
        try {
            host.hook(() -> {
                Adapter created = spec.factory().create(host);
                host.adapter = created;
                created.start(host);
                if (durability != null
                        && created instanceof OutputAdapter output
                        && !spec.receives().isEmpty()) {
                    host.progress = new OutputProgress(host, output, durability.ledger.outbox(spec.name()));
                }
                return created;
            });
            return host;
        } catch (NetworkException e) {
            host.stop();
            throw new NetworkException("Cannot start " + e.getMessage());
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

    void write(Passage passage, Row event) {
        output(passage, event);
        passage.flushAtEnd(this);
    }

    void flush() {
        output(null, null);
    }

    private void output(@Nullable Passage passage, @Nullable Row event) {
        writing.lock();
        try {
            if (progress != null) {
                progress.output(event, passage == null ? 0 : passage.sequence());
            } else if (!(adapter instanceof OutputAdapter output)) {
                dropped.addAndGet(event == null ? 0 : 1);
                site.outputsCutOff.incrementAndGet();
            } else if (event == null) {
                output.flush();
            } else {
                output.write(event);
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            site.outputsCutOff.addAndGet(stopping ? 1 : 0);
            String message = e instanceof IOException && e.getMessage() != null ? e.getMessage() : e.toString();
            site.faults.report(name(), passage == null ? null : passage.statement(), message, event);
        } finally {
            writing.unlock();
        }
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
        return durability == null ? OptionalLong.empty() : durability.ledger.position(name(), place);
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
