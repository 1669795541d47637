package dev.weir.network.pojos;

import dev.weir.api.Row;
import dev.weir.api.pojo.Emitter;
import dev.weir.api.pojo.Origin;

/** What the tests' POJOs do with an event. It reaches them as a service. */
public interface Script {
    void run(Row event, Origin origin, Emitter emitter) throws Exception;

    /** The scripts of a network, by the name that a POJO has as its setting. */
    interface Library {
        Script get(String name);

        void note(String happening);
    }
}
