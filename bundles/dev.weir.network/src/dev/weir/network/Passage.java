package dev.weir.network;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Row;
import dev.weir.api.StatementAnnotation;
import dev.weir.api.pojo.Origin;
import dev.weir.latency.BatchRecorder;
import dev.weir.latency.Journey;
import dev.weir.latency.Sampler;
import dev.weir.latency.Station;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One thread's way through a graph, a batch at a time: all that travels beside the current event, and all that has to
 * be put right when the batch ends. One thread at a time owns it.
 *
 * <p>A passage keeps its turn in a processor until the batch ends, which makes the lock free for all but the first
 * event. It keeps only one, and gives that up before waiting for anything else, so turns cannot deadlock.
 */
final class Passage implements Origin, AutoCloseable {
    private static final long WALL_CLOCK = Long.MAX_VALUE;
    private static final ThreadLocal<@Nullable Passage> CURRENT = new ThreadLocal<>();

    private final Site site;
    private final Sampler sampler;
    private final BatchRecorder latencies = new BatchRecorder();
    private final List<AdapterHost> toFlush = new ArrayList<>();
    private Journey journey = new Journey();
    private @Nullable Graph graph;
    private long[] counts = {};
    private @Nullable Passage outer;
    private boolean insideGate;
    private long clockMs = WALL_CLOCK;
    private @Nullable Statement statement;
    private boolean removal;
    private long sequence;
    private @Nullable Partition turn;
    private int processorsEntered;

    // The watchdog reads these. The store to the first publishes the others.
    private final AtomicReference<@Nullable String> pojo = new AtomicReference<>();
    private long pojoSinceNs;
    private Thread thread = Thread.currentThread();
    private volatile boolean interrupted;

    /** A POJO that has been running on a thread since some time. */
    record Call(String pojo, Thread thread, long sinceNs) {}

    private Passage(Site site) {
        this.site = site;
        this.sampler = site.latency.newSampler();
    }

    static Passage open(Site site) {
        Passage passage = new Passage(site);
        site.passages.add(passage);
        return passage;
    }

    /** The passage whose batch this thread is in, if it runs through that graph. */
    static @Nullable Passage currentIn(Graph graph) {
        Passage current = CURRENT.get();
        return current != null && current.graph == graph ? current : null;
    }

    /** Opens a batch once the gate lets it in. Returns false, and opens none, if the gate turns it away. */
    boolean begin(Gate.Ticket ticket, long nowNs) {
        Passage enclosing = CURRENT.get();
        if (enclosing != null && enclosing.site == site) {
            // This thread is inside already, and waiting at a closed gate would wait for itself.
            enclosing.yieldTurn();
            beginInside(requireNonNull(enclosing.graph), nowNs);
            return true;
        }
        insideGate = site.gate.enter(ticket);
        if (insideGate) {
            beginInside(site.graph(), nowNs);
        }
        return insideGate;
    }

    /** Opens a batch of events that are past the gate, such as those in a queue. */
    void beginInside(Graph running, long nowNs) {
        if (graph != running) {
            releaseCounts();
            graph = running;
            counts = running.counters().open();
        }
        outer = CURRENT.get();
        CURRENT.set(this);
        thread = Thread.currentThread();
        sampler.beginBatch(nowNs);
    }

    void end() {
        try {
            yieldTurn();
            latencies.endBatch();
            while (!toFlush.isEmpty()) {
                toFlush.removeLast().flush();
            }
        } finally {
            CURRENT.set(outer);
            outer = null;
            if (insideGate) {
                insideGate = false;
                site.gate.leave();
            }
        }
    }

    Graph graph() {
        return requireNonNull(graph);
    }

    BatchRecorder latencies() {
        return latencies;
    }

    Journey journey() {
        return journey;
    }

    /** The time by which processors on the wall clock go. */
    long nowMs() {
        return clockMs == WALL_CLOCK ? System.currentTimeMillis() : clockMs;
    }

    /** Takes this passage off the wall clock, for a durable application's time is the journal's. */
    void setClock(long timeMs) {
        clockMs = timeMs;
    }

    /** Starts a new event's journey. */
    void start(Station source, long startNs) {
        journey.start(source, startNs, sampler.next());
    }

    /** Runs something on a journey of its own, such as timers that fall due just before an event. */
    void detour(Journey other, Station source, Runnable work) {
        Journey interrupted = journey;
        journey = other;
        try {
            start(source, System.nanoTime());
            work.run();
        } finally {
            journey = interrupted;
        }
    }

    /** Sends an event that has another origin than the current one. */
    void send(Exit exit, Row event, @Nullable Statement from, boolean isRemoval) {
        Statement earlierStatement = statement;
        boolean earlierRemoval = removal;
        statement = from;
        removal = isRemoval;
        try {
            exit.send(this, event);
        } finally {
            statement = earlierStatement;
            removal = earlierRemoval;
        }
    }

    /** Gives a sink an event that it was owed. */
    void resend(Receiver sink, Row event, @Nullable Statement from, boolean isRemoval) {
        statement = from;
        removal = isRemoval;
        try {
            sink.accept(this, event);
        } finally {
            statement = null;
            removal = false;
        }
    }

    /** Says which number the event has at the sink that it goes to next. */
    void setSequence(long number) {
        sequence = number;
    }

    void count(int slot) {
        if (!removal) {
            counts[slot]++;
        }
    }

    /** Gets this thread's turn in a processor. Pair it with {@link #leave}. */
    void enter(Partition partition) {
        if (turn != partition) {
            yieldTurn();
            partition.lock();
            if (processorsEntered == 0) {
                turn = partition;
            }
            processorsEntered++;
            partition.catchUp(this);
        } else {
            processorsEntered++;
        }
    }

    void leave(Partition partition) {
        processorsEntered--;
        if (turn != partition) {
            partition.unlock();
        }
    }

    /** Gives up the turn that is being kept, unless the event is in that processor now. */
    void yieldTurn() {
        if (turn != null && processorsEntered == 0) {
            turn.unlock();
            turn = null;
        }
    }

    void flushAtEnd(AdapterHost output) {
        if (!toFlush.contains(output)) {
            toFlush.add(output);
        }
    }

    /** Says which POJO's own code runs from now on. */
    void enterPojo(String node, long nowNs) {
        pojoSinceNs = nowNs;
        pojo.setRelease(node);
    }

    void leavePojo() {
        pojo.setRelease(null);
        if (interrupted) {
            // An interrupt wakes its thread first, and then closes any channel that it finds the thread in. So wait.
            synchronized (this) {
                interrupted = false;
            }
        }
    }

    /** From another thread: interrupts the POJO, if its call is one of these. */
    synchronized void interruptIfIn(Set<Call> calls) {
        interrupted = true;
        Call call = call();
        if (call != null && calls.contains(call)) {
            call.thread().interrupt();
        }
    }

    @Nullable
    Call call() {
        String node = pojo.getAcquire();
        return node == null ? null : new Call(node, thread, pojoSinceNs);
    }

    @Nullable
    Statement origin() {
        return statement;
    }

    @Override
    public @Nullable String statement() {
        return statement == null ? null : statement.name();
    }

    @Override
    public @Nullable Map<String, Object> annotation(String name) {
        for (StatementAnnotation annotation :
                statement == null ? List.<StatementAnnotation>of() : statement.annotations()) {
            if (annotation.name().equalsIgnoreCase(name)) {
                return annotation.values();
            }
        }
        return null;
    }

    @Override
    public boolean isRemoval() {
        return removal;
    }

    @Override
    public long sequence() {
        return sequence;
    }

    @Override
    public long startNs() {
        return journey.startNs();
    }

    @Override
    public void close() {
        releaseCounts();
        site.passages.remove(this);
    }

    private void releaseCounts() {
        if (graph != null) {
            graph.counters().close(counts);
            graph = null;
        }
    }
}
