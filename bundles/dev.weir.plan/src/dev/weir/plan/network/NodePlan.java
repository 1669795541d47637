package dev.weir.plan.network;

import dev.weir.plan.Node;

/** One node of a network. */
public sealed interface NodePlan extends Node permits AdapterPlan, ChannelPlan, ProcessorPlan, PojoPlan {
    /** Unique in its network. */
    String name();
}
