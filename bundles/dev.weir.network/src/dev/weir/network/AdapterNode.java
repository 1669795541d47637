package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterCatalog;
import dev.weir.api.adapter.AdapterDescriptor;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import dev.weir.api.admin.NodeStatus;
import dev.weir.latency.Station;
import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.Flow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An adapter's place in one graph. The adapter itself runs in an {@link AdapterHost}. */
final class AdapterNode extends Node {
    private final AdapterPlan plan;
    private final AdapterDescriptor descriptor;
    private final AdapterSpec spec;
    private final List<Exit> entrances;

    AdapterNode(Graph graph, int index, AdapterPlan plan, AdapterCatalog catalog) {
        super(graph, new Station(index, plan.name(), "adapter", false));
        this.plan = plan;
        descriptor = catalog.find(plan.kind())
                .orElseThrow(() -> new NetworkException("This server has no adapter '" + plan.kind() + "'."));
        entrances = plan.emits().stream().map(this::exit).toList();
        List<EventType> receives = graph.release().plan().connectionsTo(name()).stream()
                .flatMap(connection -> connection.types().stream())
                .distinct()
                .toList();
        Settings settings =
                graph.site().secrets.resolve(name(), descriptor.settings(), plan.settings(), graph.release());
        Class<?> type = implementation(!receives.isEmpty());
        spec = new AdapterSpec(
                name(), new AdapterSpec.OfClass(type, libraries(type)), settings, plan.emits(), receives);
    }

    /** The project's class loader if it has what the adapter would load from there, such as a database's driver. */
    private ClassLoader libraries(Class<?> type) {
        ClassLoader project = graph.release().classes();
        boolean provided = descriptor.service() != null
                && project.getResource("META-INF/services/" + descriptor.service()) != null;
        return provided ? project : type.getClassLoader();
    }

    private Class<?> implementation(boolean receives) {
        boolean input = !plan.emits().isEmpty() || (!receives && !descriptor.canReceive());
        String className = input ? descriptor.inputClass() : descriptor.outputClass();
        if (className == null || (input && receives && !className.equals(descriptor.outputClass()))) {
            throw new NetworkException("%s: a %s adapter cannot %s."
                    .formatted(
                            name(),
                            plan.kind(),
                            className != null ? "both emit and receive" : input ? "emit" : "receive"));
        }
        Class<?> type = graph.load(name(), className);
        Class<?> needed = receives ? OutputAdapter.class : Adapter.class;
        if (!needed.isAssignableFrom(type)) {
            throw new NetworkException("%s: %s must implement %s.".formatted(name(), className, needed.getName()));
        }
        return type;
    }

    AdapterSpec spec() {
        return spec;
    }

    @Override
    List<Exit> entrances() {
        return entrances;
    }

    @Override
    Receiver receiver(Flow flow, boolean closesCycle) {
        Arrivals arrivals = new Arrivals(graph, station, flow.type());
        Receiver output = new OutputConnection(graph, name(), flow.type());
        return graph.toOutput(name(), flow, (passage, event) -> {
            long arrivalNs = System.nanoTime();
            output.accept(passage, event);
            arrivals.record(passage, event, arrivalNs);
        });
    }

    @Override
    Stream<Class<?>> classes() {
        return spec.receives().isEmpty() ? Stream.empty() : lineage(implementation(true));
    }

    @Override
    NodeStatus status(long in, long out, long errors) {
        Optional<AdapterHost> host = graph.adapter(name());
        String detail = (plan.kind() + " " + host.map(AdapterHost::description).orElse("")).strip();
        long dropped = host.map(AdapterHost::dropped).orElse(0L);
        Map<String, String> settings = graph.site().secrets.shown(descriptor.settings(), plan.settings());
        return new NodeStatus(name(), station.kind(), detail, in, out, errors, dropped, 0, 0, 0, settings, List.of());
    }
}
