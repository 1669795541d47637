package dev.weir.adapters.kafka;

import java.io.IOException;
import java.io.PrintStream;

/** Runs in the broker's JVM: formats its storage, starts it, and ends when the JVM that started it does. */
public final class BrokerMain {
    private BrokerMain() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        Thread.ofPlatform().daemon().start(BrokerMain::haltWithParent);
        String[] format = {"format", "--ignore-formatted", "--cluster-id", "d2Vpci10ZXN0LWJyb2tlcg", "--config", args[0]
        };
        Class.forName("kafka.tools.StorageTool")
                .getMethod("execute", String[].class, PrintStream.class)
                .invoke(null, format, System.out);
        Class.forName("kafka.Kafka").getMethod("main", String[].class).invoke(null, (Object) args);
    }

    private static void haltWithParent() {
        try {
            System.in.readAllBytes();
        } catch (IOException e) {
            System.err.println(e);
        }
        Runtime.getRuntime().halt(0);
    }
}
