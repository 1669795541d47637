package dev.weir.benchmarks.engines;

import com.espertech.esper.common.client.EPCompiled;
import com.espertech.esper.common.client.EventSender;
import com.espertech.esper.common.client.configuration.Configuration;
import com.espertech.esper.common.client.util.EventUnderlyingType;
import com.espertech.esper.compiler.client.CompilerArguments;
import com.espertech.esper.compiler.client.EPCompileException;
import com.espertech.esper.compiler.client.EPCompilerProvider;
import com.espertech.esper.runtime.client.DeploymentOptions;
import com.espertech.esper.runtime.client.EPDeployException;
import com.espertech.esper.runtime.client.EPEventService;
import com.espertech.esper.runtime.client.EPRuntime;
import com.espertech.esper.runtime.client.EPRuntimeProvider;
import dev.weir.benchmarks.Contender;
import dev.weir.benchmarks.events.Event;
import dev.weir.benchmarks.events.Pool;
import java.util.ArrayList;
import java.util.List;

/** Esper at its fastest: bean events, typed subscribers, no locks and no internal timer. */
public final class EsperContender implements Contender {
    private final EPRuntime runtime;
    private final EPEventService service;
    private final List<String> deployments = new ArrayList<>();
    private final EventSender[] senders;
    private long nowMs = Pool.START_MS;

    /** @param types the event classes, in stream order */
    public EsperContender(String epl, List<Class<? extends Event>> types) {
        this(epl, types, List.of());
    }

    /** @param keys if there are any, the statements are deployed for each, as their parameter {@code key} */
    public EsperContender(String epl, List<Class<? extends Event>> types, List<String> keys) {
        Configuration configuration = unlocked();
        types.forEach(type -> configuration.getCommon().addEventType(type.getSimpleName(), type));
        runtime = EPRuntimeProvider.getDefaultRuntime(configuration);
        service = runtime.getEventService();
        service.advanceTime(nowMs);
        try {
            EPCompiled compiled = EPCompilerProvider.getCompiler().compile(epl, new CompilerArguments(configuration));
            if (keys.isEmpty()) {
                deploy(compiled, new DeploymentOptions());
            }
            for (String key : keys) {
                deploy(
                        compiled,
                        new DeploymentOptions()
                                .setStatementSubstitutionParameter(parameters -> parameters.setObject("key", key)));
            }
        } catch (EPCompileException | EPDeployException e) {
            throw new IllegalArgumentException("Esper refused the statements", e);
        }
        senders = types.stream()
                .map(type -> service.getEventSender(type.getSimpleName()))
                .toArray(EventSender[]::new);
    }

    private void deploy(EPCompiled compiled, DeploymentOptions options) throws EPDeployException {
        deployments.add(runtime.getDeploymentService().deploy(compiled, options).getDeploymentId());
    }

    private static Configuration unlocked() {
        var configuration = new Configuration();
        configuration.getCompiler().getByteCode().setAllowSubscriber(true);
        configuration.getCommon().getEventMeta().setDefaultEventRepresentation(EventUnderlyingType.OBJECTARRAY);
        configuration.getRuntime().getExecution().setDisableLocking(true);
        var threading = configuration.getRuntime().getThreading();
        threading.setInternalTimerEnabled(false);
        threading.setListenerDispatchPreserveOrder(false);
        threading.setInsertIntoDispatchPreserveOrder(false);
        threading.setNamedWindowConsumerDispatchPreserveOrder(false);
        return configuration;
    }

    /** @param subscriber of a public class, with an {@code update} method that takes the statement's columns */
    public EsperContender subscribe(String statement, Object subscriber) {
        for (String deployment : deployments) {
            runtime.getDeploymentService().getStatement(deployment, statement).setSubscriber(subscriber);
        }
        return this;
    }

    @Override
    public void send(Pool pool, int from) {
        Event[] events = pool.events();
        boolean timed = pool.isTimed();
        for (int i = from; i < from + CHUNK; i++) {
            if (timed && pool.timeMs(i) != nowMs) {
                nowMs = pool.timeMs(i);
                service.advanceTime(nowMs);
            }
            senders[events[i].stream()].sendEvent(events[i]);
        }
    }

    @Override
    public void close() {
        runtime.destroy();
    }
}
