package dev.weir.latency;

import dev.weir.latency.report.Cause.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingStream;
import org.jspecify.annotations.Nullable;

/** Streams Flight Recorder's events into {@link Stalls}. They arrive about a second late. */
public final class StallRecorder implements AutoCloseable {
    private static final Duration THRESHOLD = Duration.ofNanos(Blame.SLOW_NS);

    /** Idle threads read and park all the time, and recording that would cost more than it tells. */
    private static final Duration IDLE_THRESHOLD = Duration.ofMillis(10);

    private static final Duration SAMPLE_PERIOD = Duration.ofMillis(20);

    /** On a busy machine the sampler, like the sampled thread, has to wait for a core. */
    private static final Duration LONGEST_SAMPLE_GAP = Duration.ofMillis(500);

    private static final String HEARTBEAT = "jdk.JavaThreadStatistics";
    private static final Duration HEARTBEAT_PERIOD = Duration.ofMillis(500);
    private static final int FRAMES_KEPT = 12;

    private final Stalls stalls;
    private final RecordingStream stream = new RecordingStream();
    private final Map<Long, Long> lastSampleEpochNs = new HashMap<>();
    private long heartbeatEpochNs = Long.MIN_VALUE;
    private long flushedHeartbeatEpochNs = Long.MIN_VALUE;

    /** Starts recording, which takes some hundred milliseconds the first time. */
    public StallRecorder(Stalls stalls) {
        this.stalls = stalls;
        onPause("jdk.GCPhasePause", Duration.ZERO, Kind.COLLECTION, event -> event.getString("name"));
        onPause("jdk.ExecuteVMOperation", THRESHOLD, Kind.SAFEPOINT, event -> event.getString("operation"));
        onPause("jdk.SafepointBegin", THRESHOLD, Kind.SAFEPOINT, event -> "waiting for every thread to stop");
        onWait("jdk.ZAllocationStall", THRESHOLD, Kind.COLLECTION, event -> "waiting for ZGC to free memory");
        onWait("jdk.JavaMonitorEnter", THRESHOLD, Kind.LOCK, StallRecorder::monitor);
        onWait("jdk.JavaMonitorWait", IDLE_THRESHOLD, Kind.SLEEP, event -> "Object.wait");
        onWait("jdk.ThreadSleep", THRESHOLD, Kind.SLEEP, event -> "Thread.sleep");
        onWait("jdk.SocketRead", IDLE_THRESHOLD, Kind.IO, event -> "reading from " + peer(event));
        onWait("jdk.SocketWrite", THRESHOLD, Kind.IO, event -> "writing to " + peer(event));
        onWait("jdk.FileRead", THRESHOLD, Kind.IO, event -> "reading " + file(event));
        onWait("jdk.FileWrite", THRESHOLD, Kind.IO, event -> "writing " + file(event));
        onWait("jdk.FileForce", THRESHOLD, Kind.IO, event -> "syncing " + file(event));
        stream.enable("jdk.ThreadPark").withThreshold(IDLE_THRESHOLD).withStackTrace();
        stream.onEvent("jdk.ThreadPark", this::parked);
        stream.enable("jdk.ExecutionSample").withPeriod(SAMPLE_PERIOD);
        stream.onEvent("jdk.ExecutionSample", this::sampled);
        // What ended before one flush's heartbeat has arrived by the next flush, however far this reader lags.
        stream.enable(HEARTBEAT).withPeriod(HEARTBEAT_PERIOD);
        stream.onEvent(
                HEARTBEAT, event -> heartbeatEpochNs = Math.max(heartbeatEpochNs, epochNs(event.getStartTime())));
        stream.setMaxAge(Duration.ofSeconds(30));
        stream.setOrdered(false);
        AtomicLong startedEpochNs = new AtomicLong(Long.MAX_VALUE);
        stream.onFlush(() -> {
            stalls.know(startedEpochNs.get(), flushedHeartbeatEpochNs);
            flushedHeartbeatEpochNs = heartbeatEpochNs;
        });
        stream.startAsync();
        startedEpochNs.set(epochNs(Instant.now()));
    }

    private void onPause(String name, Duration threshold, Kind kind, Function<RecordedEvent, String> detail) {
        stream.enable(name).withThreshold(threshold).withoutStackTrace();
        stream.onEvent(name, event -> {
            if (!event.hasField("safepoint") || event.getBoolean("safepoint")) {
                add(event, kind, Stall.EVERY_THREAD, detail.apply(event));
            }
        });
    }

    private void onWait(String name, Duration threshold, Kind kind, Function<RecordedEvent, String> detail) {
        stream.enable(name).withThreshold(threshold).withStackTrace();
        stream.onEvent(name, event -> add(event, kind, idOf(event.getThread()), detail.apply(event)));
    }

    private void parked(RecordedEvent event) {
        RecordedClass blocker = event.getClass("parkedClass");
        String name = blocker == null ? "" : blocker.getName();
        long thread = idOf(event.getThread());
        if (stack(event).stream().anyMatch(frame -> frame.contains("EventQueue.awaitRoom"))) {
            add(event, Kind.QUEUE, thread, "waiting for room in a full channel");
        } else if (name.contains("Lock")) {
            add(event, Kind.LOCK, thread, "waiting for a " + name.replaceFirst("\\$.*", ""));
        } else {
            add(event, Kind.SLEEP, thread, name.isEmpty() ? "parked" : "parked on a " + name);
        }
    }

    /** One sample proves nothing about its surroundings; two in a row show a thread that was at work in between. */
    private void sampled(RecordedEvent event) {
        long thread = idOf(event.getThread("sampledThread"));
        long nowNs = epochNs(event.getStartTime());
        long adjacentNs = LONGEST_SAMPLE_GAP.toNanos();
        Long beforeNs = lastSampleEpochNs.put(thread, nowNs);
        lastSampleEpochNs.values().removeIf(timeNs -> nowNs - timeNs > adjacentNs);
        List<String> stack = stack(event);
        if (beforeNs != null && beforeNs < nowNs && nowNs - beforeNs <= adjacentNs && !stack.isEmpty()) {
            stalls.add(new Stall(
                    Kind.WORK, thread, beforeNs, nowNs, "running " + stack.getFirst(), stack, classes(event)));
        }
    }

    private void add(RecordedEvent event, Kind kind, long thread, String detail) {
        stalls.add(new Stall(
                kind,
                thread,
                epochNs(event.getStartTime()),
                epochNs(event.getEndTime()),
                detail,
                stack(event),
                classes(event)));
    }

    private static String monitor(RecordedEvent event) {
        RecordedClass monitor = event.getClass("monitorClass");
        RecordedThread holder = event.getThread("previousOwner");
        return "waiting for the lock of a " + (monitor == null ? "monitor" : monitor.getName())
                + (holder == null ? "" : ", held by " + holder.getJavaName());
    }

    private static String peer(RecordedEvent event) {
        return event.getString("address") + ":" + event.getInt("port");
    }

    private static String file(RecordedEvent event) {
        return Objects.requireNonNullElse(event.getString("path"), "a standard stream");
    }

    private static List<String> stack(RecordedEvent event) {
        return event.getStackTrace() == null
                ? List.of()
                : event.getStackTrace().getFrames().stream()
                        .filter(frame -> !frame.getMethod().isHidden())
                        .limit(FRAMES_KEPT)
                        .map(StallRecorder::frame)
                        .toList();
    }

    private static List<String> classes(RecordedEvent event) {
        return event.getStackTrace() == null
                ? List.of()
                : event.getStackTrace().getFrames().stream()
                        .map(frame -> frame.getMethod().getType().getName())
                        .distinct()
                        .toList();
    }

    private static String frame(RecordedFrame frame) {
        String method =
                frame.getMethod().getType().getName() + "." + frame.getMethod().getName();
        return frame.getLineNumber() > 0 ? method + ":" + frame.getLineNumber() : method;
    }

    private static long idOf(@Nullable RecordedThread thread) {
        return thread == null ? 0 : thread.getJavaThreadId();
    }

    private static long epochNs(Instant time) {
        return Duration.between(Instant.EPOCH, time).toNanos();
    }

    @Override
    public void close() {
        stream.close();
    }
}
