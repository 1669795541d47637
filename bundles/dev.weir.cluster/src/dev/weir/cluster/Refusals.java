package dev.weir.cluster;

import dev.weir.api.EventType;
import dev.weir.api.pojo.PojoClass;
import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.NodePlan;
import dev.weir.plan.network.PojoPlan;
import dev.weir.plan.network.ProcessorPlan;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Says why a network cannot run on Flink, node by node. */
final class Refusals {
    private final Wiring wiring;
    private final ClassLoader classes;
    private final List<String> reasons = new ArrayList<>();

    private Refusals(NetworkPlan plan, ClassLoader classes) {
        this.wiring = new Wiring(plan);
        this.classes = classes;
    }

    /** Empty if it can. */
    static List<String> of(NetworkPlan plan, ClassLoader classes) {
        List<String> cycles = plan.connections().stream()
                .filter(Connection::closesCycle)
                .map(back -> back.from() + " -> " + back.to() + ": this closes a cycle, which a Flink job cannot have."
                        + " Send the events round through a Kafka topic.")
                .toList();
        if (!cycles.isEmpty()) {
            return cycles;
        }
        Refusals refusals = new Refusals(plan, classes);
        plan.nodes().forEach(refusals::check);
        return refusals.reasons;
    }

    private void check(NodePlan node) {
        switch (node) {
            case AdapterPlan adapter -> checkAdapter(adapter);
            case ChannelPlan channel -> checkChannel(channel);
            case PojoPlan pojo -> checkPojo(pojo);
            case ProcessorPlan processor -> checkProcessor(processor);
        }
    }

    private void checkAdapter(AdapterPlan adapter) {
        Map<String, String> settings = adapter.settings();
        if (adapter.kind().equals("file")) {
            if ("true".equals(settings.get("follow")) || settings.containsKey("speed")) {
                refuse(adapter, "Flink reads a file once, at full speed. Remove 'follow' and 'speed', or use Kafka.");
            }
            if ("false".equals(settings.get("append"))) {
                refuse(adapter, "Flink only ever adds files to an output's folder. Remove 'append = false'.");
            }
        } else if (!adapter.kind().equals("kafka")) {
            refuse(
                    adapter,
                    "the " + adapter.kind() + " adapter cannot go back to a checkpoint, so a failure would lose or"
                            + " repeat events. Use a file or kafka adapter, and let a Weir server bridge to Kafka.");
        }
        if (!adapter.emits().isEmpty()) {
            checkClock(adapter);
        }
    }

    private void checkClock(AdapterPlan input) {
        List<ProcessorPlan> readers = wiring.firstProcessors(input.name()).toList();
        Clock clock = wiring.clockOf(input);
        readers.stream()
                .filter(reader -> !Clock.of(reader).equals(clock))
                .findFirst()
                .ifPresent(other -> refuse(
                        input,
                        "its events get one time, but " + readers.getFirst().name() + " and " + other.name()
                                + " differ in timeField, maxDelay or idleAfter. Give each an adapter of its own."));
        if (clock.timeField() instanceof String field
                && input.emits().stream().allMatch(type -> type.indexOf(field) < 0)) {
            refuse(
                    input,
                    "events get their time where they are read, and "
                            + input.emits().stream().map(EventType::name).toList() + " has no '" + field
                            + "'. Add it to the type.");
        }
    }

    private void checkChannel(ChannelPlan channel) {
        if (channel.exported() || channel.imported() != null || channel.recording() != null) {
            refuse(channel, "only a server exports, imports or records a channel. Use a Kafka topic.");
        }
    }

    private void checkPojo(PojoPlan pojo) {
        if (wiring.inputsOf(pojo.name()).findAny().isEmpty()) {
            refuse(pojo, "a POJO that is a source cannot go back to a checkpoint. Read from a file or Kafka.");
        }
        try {
            for (Parameter parameter : PojoClass.of(Class.forName(pojo.className(), false, classes))
                    .constructor()
                    .getParameters()) {
                if (PojoClass.roleOf(parameter) == PojoClass.Role.SERVICE) {
                    refuse(
                            pojo,
                            "Flink has no OSGi services. Create the "
                                    + parameter.getType().getSimpleName() + " in the POJO.");
                }
            }
        } catch (ClassNotFoundException e) {
            refuse(pojo, "the project has no class " + pojo.className() + ".");
        }
    }

    private void checkProcessor(ProcessorPlan processor) {
        RulesJob.refusalOf(processor.module()).ifPresent(reason -> refuse(processor, reason));
        List<AdapterPlan> inputs = wiring.inputsOf(processor.name()).toList();
        List<AdapterPlan> onWallClock =
                inputs.stream().filter(input -> wiring.clockOf(input).isWall()).toList();
        if (inputs.isEmpty()) {
            refuse(processor, "no adapter feeds it. Connect a file or kafka adapter to it, in an .epn file.");
        } else if (!onWallClock.isEmpty()
                && (processor.timeField() != null || onWallClock.size() < inputs.size())
                && wiring.firstProcessors(onWallClock.getFirst().name()).allMatch(first -> first.timeField() == null)) {
            refuse(
                    processor,
                    "it runs in event time, but the events of "
                            + onWallClock.getFirst().name()
                            + " are on the wall clock. Set timeField on the first processor that they reach.");
        }
    }

    private void refuse(NodePlan node, String reason) {
        reasons.add(node.name() + ": " + reason);
    }
}
