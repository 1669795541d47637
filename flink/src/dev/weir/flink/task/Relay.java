package dev.weir.flink.task;

/** Hands events on as they are, in order, to the sink that is chained behind it. */
@SuppressWarnings("NullAway.Init")
public final class Relay implements Work {
    private static final long serialVersionUID = 1L;

    private transient Step step;

    @Override
    public void open(Step newStep, Task task) {
        step = newStep;
    }

    @Override
    public Worker start(int keyGroup, long nowMs) {
        return event -> step.forward();
    }
}
