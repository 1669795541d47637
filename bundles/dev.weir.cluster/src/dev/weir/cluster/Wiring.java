package dev.weir.cluster;

import dev.weir.plan.network.AdapterPlan;
import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Connection;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.plan.network.NodePlan;
import dev.weir.plan.network.ProcessorPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A network without cycles, as a job sees it: Flink's own shuffles and back pressure take the place of channels. */
public record Wiring(NetworkPlan plan) {
    public List<Feed> into(String node) {
        List<Feed> feeds = new ArrayList<>();
        for (Connection connection : plan.connectionsTo(node)) {
            connection
                    .flows()
                    .forEach(flow -> trace(node(connection.from()), flow).forEach(feeds::add));
        }
        return feeds;
    }

    private Stream<Feed> trace(NodePlan from, Flow flow) {
        return switch (from) {
            case ChannelPlan channel ->
                plan.connectionsTo(channel.name()).stream()
                        .filter(connection -> connection.flows().contains(flow))
                        .flatMap(connection -> trace(node(connection.from()), flow))
                        .map(feed -> channel.threads() > 1 ? new Feed(feed.from(), feed.sent(), flow, channel) : feed);
            case ProcessorPlan processor
            when processor.isLate(flow) ->
                into(processor.name()).stream()
                        .filter(feed -> feed.arriving().type().equals(flow.type()))
                        .map(feed -> new Feed(feed.from(), feed.sent(), flow, null));
            default -> Stream.of(new Feed(from.name(), flow, flow, null));
        };
    }

    public NodePlan node(String name) {
        return plan.node(name).orElseThrow();
    }

    /** The clock of the processors that an input's events reach first. */
    public Clock clockOf(AdapterPlan input) {
        return firstProcessors(input.name()).map(Clock::of).findFirst().orElse(Clock.WALL);
    }

    Stream<ProcessorPlan> firstProcessors(String from) {
        return plan.connectionsFrom(from).stream().flatMap(connection -> switch (node(connection.to())) {
            case ProcessorPlan processor -> Stream.of(processor);
            case AdapterPlan output -> Stream.of();
            case NodePlan between -> firstProcessors(between.name());
        });
    }

    /** The inputs whose events can reach a node, however indirectly. */
    Stream<AdapterPlan> inputsOf(String node) {
        return plan.connectionsTo(node).stream()
                .flatMap(connection -> node(connection.from()) instanceof AdapterPlan input
                        ? Stream.of(input)
                        : inputsOf(connection.from()))
                .distinct();
    }
}
