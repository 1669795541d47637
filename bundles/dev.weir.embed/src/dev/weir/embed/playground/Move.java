package dev.weir.embed.playground;

import dev.weir.embed.scenario.FlowText;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thing that a script does. Its text is for people. */
public sealed interface Move {
    /** The keys that say the same in a scenario's step. */
    String toYaml();

    record Send(String type, Map<String, @Nullable Object> event) implements Move {
        @Override
        public String toYaml() {
            return "send: " + FlowText.of(type) + ", event: " + FlowText.of(event);
        }

        @Override
        public String toString() {
            return type + " " + FlowText.of(event);
        }
    }

    record Clock(long timeMs) implements Move {
        @Override
        public String toYaml() {
            return "time: " + timeMs;
        }

        @Override
        public String toString() {
            return "the clock moves";
        }
    }
}
