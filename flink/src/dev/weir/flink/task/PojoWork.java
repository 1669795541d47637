package dev.weir.flink.task;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.StatementAnnotation;
import dev.weir.api.adapter.Settings;
import dev.weir.api.pojo.Emitter;
import dev.weir.api.pojo.Origin;
import dev.weir.api.pojo.PojoClass;
import dev.weir.cluster.JobException;
import dev.weir.engine.Rows;
import dev.weir.flink.shuffle.Event;
import dev.weir.network.EventArguments;
import dev.weir.network.PojoFactory;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.PojoPlan;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calls a POJO, of which each task has one. Its fields are no part of a checkpoint. */
@SuppressWarnings({"serial", "NullAway.Init"})
public final class PojoWork implements Work {
    private static final long serialVersionUID = 1L;

    /** What arrives at one inlet, with the annotations of the statement that puts it out. */
    public record Arrival(Flow flow, List<StatementAnnotation> annotations) implements Serializable {}

    private record Receiver(Arrival arrival, Method method, Function<Row, Object> argument) {}

    private record Call(Arrival arrival, boolean isRemoval, long startNs) implements Origin {
        @Override
        public @Nullable String statement() {
            return arrival.flow().statement();
        }

        @Override
        public @Nullable Map<String, Object> annotation(String name) {
            return arrival.annotations().stream()
                    .filter(annotation -> annotation.name().equalsIgnoreCase(name))
                    .findFirst()
                    .map(StatementAnnotation::values)
                    .orElse(null);
        }
    }

    private final PojoPlan plan;
    private final String dataFolder;
    private final List<Arrival> arrivals;
    private final List<Integer> ports;
    private transient Step step;
    private transient Task task;
    private transient PojoClass pojoClass;
    private transient List<Receiver> receivers;
    private transient Outbox outbox;
    private transient @Nullable Object instance;

    /**
     * @param plan with its variables filled in
     * @param ports one for each type that it emits
     */
    public PojoWork(PojoPlan plan, String dataFolder, List<Arrival> arrivals, List<Integer> ports) {
        this.plan = plan;
        this.dataFolder = dataFolder;
        this.arrivals = List.copyOf(arrivals);
        this.ports = List.copyOf(ports);
    }

    @Override
    public void open(Step newStep, Task newTask) {
        step = newStep;
        task = newTask;
        outbox = new Outbox();
        try {
            pojoClass = PojoClass.of(Class.forName(plan.className(), true, task.classes()));
            receivers = arrivals.stream().map(this::receiver).toList();
            Settings settings = Settings.of(pojoClass.settings(), plan.settings());
            instance = new PojoFactory(pojoClass, settings, () -> Path.of(dataFolder), type -> Optional.empty())
                    .create(outbox);
            call(pojoClass.startHook());
        } catch (ReflectiveOperationException e) {
            throw new JobException(
                    "Cannot start " + plan.name() + ": " + Objects.requireNonNullElse(e.getCause(), e), e);
        }
    }

    private Receiver receiver(Arrival arrival) {
        Method method = pojoClass
                .receiverFor(arrival.flow().type(), arrival.flow().statement())
                .orElseThrow();
        method.setAccessible(true);
        return new Receiver(arrival, method, EventArguments.to(method.getParameterTypes()[0]));
    }

    private void call(Optional<Method> hook) throws ReflectiveOperationException {
        if (hook.isPresent()) {
            hook.get().invoke(instance);
        }
    }

    @Override
    public boolean runsWithoutEvents(int keyGroup) {
        return true;
    }

    @Override
    public Worker start(int keyGroup, long nowMs) {
        return new Worker() {
            @Override
            public void accept(Event event) {
                deliver(event);
            }

            /** What the POJO has emitted outside a call goes out at the clock's time, like a timer's rows. */
            @Override
            public long nextTimerMs() {
                return outbox.waiting.isEmpty() ? Long.MAX_VALUE : step.cause().timeMs();
            }

            @Override
            public void advanceTo(long timeMs) {
                outbox.sendWaiting();
            }
        };
    }

    private void deliver(Event event) {
        Receiver receiver = receivers.get(event.port());
        outbox.sendWaiting();
        outbox.caller = Thread.currentThread();
        try {
            if (receiver.method().getParameterCount() == 2) {
                Call origin = new Call(receiver.arrival(), event.isRemoval(), System.nanoTime());
                receiver.method().invoke(instance, receiver.argument().apply(event.row()), origin);
            } else if (!event.isRemoval()) {
                receiver.method().invoke(instance, receiver.argument().apply(event.row()));
            }
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            task.report(
                    "failed on " + event.row() + ": " + (e instanceof InvocationTargetException ? e.getCause() : e));
        } finally {
            outbox.caller = null;
        }
    }

    @Override
    public void close() throws ReflectiveOperationException {
        if (instance != null) {
            call(pojoClass.stopHook());
        }
    }

    private final class Outbox implements Emitter {
        private final List<RowWriter> rows = plan.emits().stream()
                .map(type -> Rows.writer(type, task.classes()))
                .toList();
        private final Queue<Event> waiting = new ConcurrentLinkedQueue<>();
        private volatile @Nullable Thread caller;

        @Override
        public void emit(Object event) {
            String name = event instanceof Row row
                    ? row.type().name()
                    : event.getClass().getSimpleName();
            send(rows.size() == 1 ? 0 : indexOf(name, event.getClass().getName()), event);
        }

        @Override
        public void emit(String type, Map<String, ?> properties) {
            send(indexOf(type, type), properties);
        }

        private int indexOf(String name, String className) {
            for (int index = 0; index < rows.size(); index++) {
                EventType type = rows.get(index).type();
                if (type.name().equals(name) || className.equals(type.javaClass())) {
                    return index;
                }
            }
            throw new IllegalArgumentException(
                    "'%s' does not emit %s. List the type after 'emits'.".formatted(plan.name(), name));
        }

        private void send(int index, Object event) {
            if (caller == Thread.currentThread()) {
                rows.get(index).fill(event);
                step.emit(ports.get(index), rows.get(index), false, 0);
            } else {
                RowWriter row = Rows.writer(plan.emits().get(index), task.classes());
                row.fill(event);
                waiting.add(new Event().set(ports.get(index), row, false));
            }
        }

        void sendWaiting() {
            for (Event event = waiting.poll(); event != null; event = waiting.poll()) {
                step.emit(event.port(), event.row(), false, 0);
            }
        }
    }
}
