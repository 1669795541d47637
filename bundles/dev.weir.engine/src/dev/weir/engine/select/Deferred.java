package dev.weir.engine.select;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;

/** Keeps the steps themselves, and lets another policy see them only when the interval ends. */
final class Deferred implements OutputPolicy {
    private final OutputPolicy policy;
    private final boolean collectsWhileWithheld;
    private final List<Delta> steps = new ArrayList<>();

    Deferred(OutputPolicy policy, boolean collectsWhileWithheld) {
        this.collectsWhileWithheld = collectsWhileWithheld;
        this.policy = policy;
    }

    @Override
    public Results accept(Delta delta) {
        steps.add(delta);
        return new Results();
    }

    @Override
    public boolean collectsWhileWithheld() {
        return collectsWhileWithheld;
    }

    @Override
    public Results flush() {
        steps.forEach(policy::accept);
        steps.clear();
        return policy.flush();
    }

    @Override
    public void save(StateWriter out) {
        policy.save(out);
        out.writeEach(steps, step -> {
            out.write(step.inserted());
            out.write(step.removed());
        });
    }

    @Override
    public void restore(StateReader in) {
        policy.restore(in);
        in.readEach(() -> steps.add(new Delta(in.readList(), in.readList())));
    }
}
