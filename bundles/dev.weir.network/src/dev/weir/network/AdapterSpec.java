package dev.weir.network;

import dev.weir.api.EventType;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.Settings;
import java.util.List;

/** All that makes an adapter what it is. If a redeployment leaves this equal, the running adapter stays. */
record AdapterSpec(String name, Factory factory, Settings settings, List<EventType> emits, List<EventType> receives) {
    /** Two adapters with one value for such a setting cannot be open at once. */
    private static final List<String> EXCLUSIVE_SETTINGS = List.of("port", "httpPort", "path");

    /** Makes the adapter. Factories are records, so that they can be compared. */
    interface Factory {
        Adapter create(AdapterHost host) throws ReflectiveOperationException;
    }

    /** A class of the project's is never equal to that of another deployment, so such an adapter is always renewed. */
    record OfClass(Class<?> type, ClassLoader libraries) implements Factory {
        @Override
        public Adapter create(AdapterHost host) throws ReflectiveOperationException {
            return type.asSubclass(Adapter.class).getConstructor().newInstance();
        }
    }

    /** The subscription behind an imported channel. */
    record OfImport(String application, String channel) implements Factory {
        @Override
        public Adapter create(AdapterHost host) {
            return new Subscriber(host, application, channel);
        }
    }

    /** The sink behind a recorded channel. */
    record OfStream(String stream) implements Factory {
        @Override
        public Adapter create(AdapterHost host) {
            return new StreamRecorder(host, stream);
        }
    }

    boolean isImport() {
        return factory instanceof OfImport;
    }

    boolean competesWith(AdapterSpec other) {
        return EXCLUSIVE_SETTINGS.stream()
                .anyMatch(key -> settings.has(key)
                        && other.settings.has(key)
                        && settings.text(key).equals(other.settings.text(key)));
    }
}
