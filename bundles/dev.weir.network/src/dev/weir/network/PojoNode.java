package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.pojo.Origin;
import dev.weir.api.pojo.PojoClass;
import dev.weir.latency.Station;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.PojoPlan;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object of the project's, with its events, its hooks and its emitter. */
final class PojoNode extends Node {
    private static final MethodType RECEIVING =
            MethodType.methodType(void.class, Object.class, Object.class, Origin.class);

    private final PojoPlan plan;
    private final PojoClass pojoClass;
    private final PojoFactory factory;
    private final PojoEmitter emitter;
    private final List<Exit> entrances;
    private final Map<List<?>, Receiver> receivers = new HashMap<>();
    private @Nullable Object instance;

    PojoNode(Graph graph, int index, PojoPlan plan) {
        super(graph, new Station(index, plan.name(), "pojo", false));
        this.plan = plan;
        pojoClass = PojoClass.of(graph.load(name(), plan.className()));
        factory = new PojoFactory(graph, plan, pojoClass);
        entrances = plan.emits().stream().map(this::exit).toList();
        emitter = new PojoEmitter(graph, name());
    }

    @Override
    List<Exit> entrances() {
        return entrances;
    }

    @Override
    Receiver receiver(Flow flow, boolean closesCycle) {
        Method method = pojoClass
                .receiverFor(flow.type(), flow.statement())
                .orElseThrow(() -> new NetworkException(name() + " has no method that accepts " + flow.type() + "."));
        // Hundreds of statements may lead here. Sharing one receiver keeps it in the cache, and has it compiled once.
        Receiver receiver = receivers.computeIfAbsent(
                List.of(method, flow.type().properties()), key -> newReceiver(method, flow.type()));
        return graph.toSink(name(), flow, takesRemovals(method), receiver);
    }

    /** Without an Origin, a method could not tell a row that leaves a window from one that enters it. */
    private static boolean takesRemovals(Method method) {
        return method.getParameterCount() == 2;
    }

    private Receiver newReceiver(Method method, EventType type) {
        boolean takesRemovals = takesRemovals(method);
        MethodHandle handle = handleOf(method);
        Function<Row, Object> argument = EventArguments.to(method.getParameterTypes()[0]);
        Arrivals arrivals = new Arrivals(graph, station, type);
        return (passage, event) -> {
            if (takesRemovals || !passage.isRemoval()) {
                long arrivalNs = System.nanoTime();
                call(handle, argument, passage, event, arrivalNs);
                arrivals.record(passage, event, arrivalNs);
            }
        };
    }

    private void call(MethodHandle handle, Function<Row, Object> argument, Passage passage, Row event, long nowNs) {
        int depth = passage.journey().enter(station, nowNs);
        passage.enterPojo(name(), nowNs);
        try {
            handle.invokeExact(instance, argument.apply(event), (Origin) passage);
        } catch (Throwable failure) {
            graph.site().faults.report(name(), passage.statement(), failure, event);
        } finally {
            passage.leavePojo();
            passage.journey().returnTo(depth);
            // The thread is the adapter's, whose next read an interrupt left by the POJO would close.
            Thread.interrupted();
        }
    }

    private MethodHandle handleOf(Method method) {
        try {
            method.setAccessible(true);
            MethodHandle handle = MethodHandles.lookup().unreflect(method);
            if (method.getParameterCount() == 1) {
                handle = MethodHandles.dropArguments(handle, 2, Origin.class);
            }
            return handle.asType(RECEIVING);
        } catch (IllegalAccessException e) {
            throw new NetworkException(name() + ": cannot call " + method + ".");
        }
    }

    @Override
    void start() {
        try {
            Object created = Hooks.run(name(), graph, () -> factory.create(emitter));
            instance = created;
            pojoClass.startHook().ifPresent(hook -> Hooks.run(name(), graph, () -> invoke(hook, created)));
        } catch (NetworkException e) {
            throw new NetworkException("Cannot start " + e.getMessage());
        }
    }

    /** Lets through what the POJO emits, once its graph runs. */
    void goLive() {
        emitter.goLive();
    }

    @Override
    void stop() {
        Object started = instance;
        emitter.releaseIfWaiting();
        try {
            if (started != null) {
                pojoClass.stopHook().ifPresent(hook -> Hooks.run(name(), graph, () -> invoke(hook, started)));
            }
        } catch (NetworkException e) {
            graph.site().faults.warn("Cannot stop " + e.getMessage());
        } finally {
            emitter.close();
        }
    }

    private static Object invoke(Method hook, Object target) throws ReflectiveOperationException {
        hook.invoke(target);
        return target;
    }

    @Override
    Stream<Class<?>> classes() {
        return lineage(graph.load(name(), plan.className()));
    }

    @Override
    NodeStatus status(long in, long out, long errors) {
        Map<String, String> settings = graph.site().secrets.shown(pojoClass.settings(), plan.settings());
        return new NodeStatus(
                name(),
                station.kind(),
                plan.className(),
                in,
                out,
                errors,
                emitter.dropped(),
                0,
                0,
                0,
                settings,
                List.of());
    }
}
