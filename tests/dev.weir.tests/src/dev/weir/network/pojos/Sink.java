package dev.weir.network.pojos;

import dev.weir.api.Row;
import dev.weir.api.pojo.Origin;
import dev.weir.api.pojo.Setting;

/** Runs a script on each event, and notes its own start and stop. */
public final class Sink {
    private final String script;
    private final Script.Library library;

    public Sink(@Setting(orElse = "keep") String script, Script.Library library) {
        this.script = script;
        this.library = library;
    }

    public void start() {
        library.note("start " + script);
        if (script.equals("refuse")) {
            throw new IllegalStateException("not today");
        }
    }

    public void onEvent(Row event, Origin origin) throws Exception {
        library.get(script).run(event, origin, null);
    }

    public void stop() {
        library.note("stop " + script);
    }
}
