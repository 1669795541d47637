package dev.weir.cluster;

import dev.weir.plan.network.ChannelPlan;
import dev.weir.plan.network.Flow;
import org.jspecify.annotations.Nullable;

/**
 * One kind of event on its way from an adapter, POJO or processor to another, with the channels between left out.
 *
 * @param sent the flow as it leaves {@code from}
 * @param arriving the same, unless these are the events that a processor turns away as late
 * @param threaded the last channel on the way that has several threads
 */
public record Feed(
        String from, Flow sent, Flow arriving, @Nullable ChannelPlan threaded) {
    public boolean isOfLateEvents() {
        return !sent.equals(arriving);
    }
}
