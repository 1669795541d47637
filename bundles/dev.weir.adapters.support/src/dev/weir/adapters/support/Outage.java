package dev.weir.adapters.support;

import dev.weir.api.adapter.AdapterContext;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A time in which a peer is of no use. It is reported once, shown in the status, and paces the attempts. One thread's. */
public final class Outage {
    private static final long FIRST_PAUSE_NS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long LONGEST_PAUSE_NS = TimeUnit.SECONDS.toNanos(2);

    private final AdapterContext context;
    private final StopSignal stop;
    private final String usualStatus;
    private @Nullable String trouble;
    private boolean showsUsualStatus;
    private long pauseNs = FIRST_PAUSE_NS;

    public Outage(AdapterContext context, StopSignal stop, String usualStatus) {
        this.context = context;
        this.stop = stop;
        this.usualStatus = usualStatus;
    }

    /** Words for a failure to talk to a peer, with the innermost cause. */
    public static String cannotReach(String address, Throwable failure) {
        return "cannot reach " + address + " (" + reason(failure) + ")";
    }

    public static String reason(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && cause.getCause().getMessage() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof UnknownHostException) {
            return "unknown host";
        }
        String reason = Objects.toString(cause.getMessage(), "the connection has ended");
        return reason.contains("certification path") ? "its certificate is not trusted; name it in 'trust'" : reason;
    }

    /** Begins the outage, or says what it is due to now. */
    public void note(String what) {
        if (trouble == null && !stop.isRaised()) {
            context.reportError(what + ". Events wait until it is back.");
        }
        trouble = what;
        showsUsualStatus = false;
        context.describe(what);
    }

    /** Notes the trouble, and waits twice as long as the last time. Returns false as soon as the adapter stops. */
    public boolean pause(String what) {
        note(what);
        long waitNs = pauseNs;
        pauseNs = Math.min(2 * pauseNs, LONGEST_PAUSE_NS);
        return stop.sleep(waitNs);
    }

    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    /** The peer works. It costs nothing to say so again. */
    public void end() {
        if (!showsUsualStatus) {
            showsUsualStatus = true;
            trouble = null;
            pauseNs = FIRST_PAUSE_NS;
            context.describe(usualStatus);
        }
    }
}
