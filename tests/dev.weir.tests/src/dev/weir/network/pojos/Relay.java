package dev.weir.network.pojos;

import dev.weir.api.Row;
import dev.weir.api.pojo.Emitter;
import dev.weir.api.pojo.Origin;
import dev.weir.api.pojo.Setting;
import java.util.Map;

/** Runs a script that may emit. It also emits an event numbered -1 as it starts and -2 as it stops, if asked to. */
public final class Relay {
    private final Script script;
    private final boolean greets;
    private final Emitter emitter;

    public Relay(String script, @Setting(orElse = "false") boolean greets, Script.Library library, Emitter emitter) {
        this.script = library.get(script);
        this.greets = greets;
        this.emitter = emitter;
    }

    public void start() {
        greet(-1);
    }

    public void onEvent(Row event, Origin origin) throws Exception {
        script.run(event, origin, emitter);
    }

    public void close() {
        greet(-2);
    }

    private void greet(long number) {
        if (greets) {
            emitter.emit(Map.of("n", number));
        }
    }
}
