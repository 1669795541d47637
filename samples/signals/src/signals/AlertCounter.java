package signals;

import dev.weir.api.Row;
import dev.weir.api.pojo.Origin;
import dev.weir.api.pojo.Setting;

/** Counts the alerts, and prints one now and then. The rules call it from one thread at a time. */
public final class AlertCounter {
    private final int logEvery;
    private long count;

    public AlertCounter(@Setting(orElse = "10000", help = "Print one alert in this many.") int logEvery) {
        this.logEvery = logEvery;
    }

    public void onEvent(Row alert, Origin origin) {
        if (count++ % logEvery == 0) {
            System.out.println("alert " + count + ": " + origin.statement() + " at " + alert.getDouble("lastPrice"));
        }
    }

    public void stop() {
        System.out.println(count + " alerts in all");
    }
}
