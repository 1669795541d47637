package dev.weir.adapters.mqtt;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.util.List;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.jspecify.annotations.Nullable;

/**
 * Subscribes to topics. At QoS 1 the broker keeps a session, and a message is acknowledged only once it is processed,
 * so what is on its way when either side goes down comes again.
 */
public final class MqttInput implements Adapter {
    private final StopSignal stop = new StopSignal();
    private @Nullable Thread thread;

    public MqttInput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        List<Route> routes = Route.all(context);
        int qos = settings.integer("qos", 0, 1);
        Connector connector = new Connector(context, qos > 0);
        context.describe("not yet connected to " + connector.address());
        thread = context.startThread("subscriber", () -> {
            try (Intake intake = new Intake(context)) {
                intake.awaitAdmission();
                subscribe(context, connector, routes, intake);
            }
        });
    }

    private void subscribe(AdapterContext context, Connector connector, List<Route> routes, Intake intake) {
        Settings settings = context.settings();
        String id = settings.has("clientId")
                ? settings.text("clientId")
                : "weir." + context.application() + "." + context.name();
        List<String> filters =
                routes.stream().map(route -> route.topic().filter()).toList();
        Subscriptions subscriptions = Subscriptions.of(context, filters);
        Outage outage =
                new Outage(context, stop, "subscribed to " + String.join(", ", filters) + " at " + connector.address());
        boolean subscribed = false;
        while (!stop.isRaised()) {
            try (Session session = new Session(context, connector.newClient(id), routes, intake)) {
                // Subscribing again would bring the retained messages again.
                if (!session.connect(connector) || !subscribed) {
                    subscribed = false;
                    session.unsubscribe(subscriptions.outdated());
                    session.subscribe(filters, settings.integer("qos", 0, 1));
                    subscriptions.save();
                    subscribed = true;
                }
                outage.end();
                session.receiveUntil(stop);
            } catch (MqttException | IOException e) {
                outage.pause(Outage.cannotReach(connector.address(), e));
            }
        }
    }

    @Override
    public void stop() throws IOException {
        stop.raise();
        StopSignal.join(thread);
    }
}
