package dev.weir.ui.server.connection;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.client.WeirClient;
import java.util.Optional;
import java.util.function.BiConsumer;

/** An application on a server, whether or not it is deployed at the moment. */
public record Application(Server server, String name) {
    public Optional<ApplicationStatus> status() {
        return server.state().application(name);
    }

    public Optional<WeirClient> client() {
        return server.state().client();
    }

    public String label() {
        return server.isLocal() ? name : name + " on " + server.name();
    }

    /** Sends a request in the background. */
    public void change(String verb, BiConsumer<WeirClient, String> request) {
        client().ifPresent(client -> server.change(verb + " " + label(), () -> request.accept(client, name)));
    }
}
