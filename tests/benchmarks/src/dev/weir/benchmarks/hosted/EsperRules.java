package dev.weir.benchmarks.hosted;

import com.espertech.esper.common.client.EventSender;
import com.espertech.esper.common.client.configuration.Configuration;
import com.espertech.esper.compiler.client.CompilerArguments;
import com.espertech.esper.compiler.client.EPCompileException;
import com.espertech.esper.compiler.client.EPCompilerProvider;
import com.espertech.esper.runtime.client.EPDeployException;
import com.espertech.esper.runtime.client.EPRuntime;
import com.espertech.esper.runtime.client.EPRuntimeProvider;
import com.espertech.esper.runtime.client.EPStatement;
import dev.weir.api.Row;
import dev.weir.api.pojo.Emitter;

/**
 * The signal rules in Esper's best form, as a POJO for Weir's server: bean events, a typed subscriber, no locks and no
 * timer. It is copied into a project, so it may use only Esper and Weir's API.
 */
public final class EsperRules {
    private static final String RULES = """
            select symbol, lastPrice, clientTimestamp from Tick(symbol in ($))#groupwin(symbol)#length(2)
            where lastPrice > prev(1, lastPrice) * 1.02 or lastPrice < prev(1, lastPrice) * 0.98;

            select symbol, lastPrice, clientTimestamp from Tick(symbol in ($))#groupwin(symbol)#length(3)
            where lastPrice > prev(1, lastPrice) and prev(1, lastPrice) > prev(2, lastPrice);
            """;

    private final Emitter out;
    private final EPRuntime runtime;
    private final EventSender ticks;

    /** Esper's windows keep the object, so each tick needs its own. */
    public record Tick(String symbol, double lastPrice, long clientTimestamp) {
        public String getSymbol() {
            return symbol;
        }

        public double getLastPrice() {
            return lastPrice;
        }

        public long getClientTimestamp() {
            return clientTimestamp;
        }
    }

    public record Alert(String symbol, double lastPrice, long clientTimestamp) {}

    /** @param watched symbols in quotes, between commas */
    public EsperRules(String watched, Emitter out) throws EPCompileException, EPDeployException {
        this.out = out;
        var configuration = new Configuration();
        configuration.getCommon().addEventType("Tick", Tick.class);
        configuration.getCompiler().getByteCode().setAllowSubscriber(true);
        configuration.getRuntime().getExecution().setDisableLocking(true);
        var threading = configuration.getRuntime().getThreading();
        threading.setInternalTimerEnabled(false);
        threading.setListenerDispatchPreserveOrder(false);
        runtime = EPRuntimeProvider.getDefaultRuntime(configuration);
        var compiled = EPCompilerProvider.getCompiler()
                .compile(RULES.replace("$", watched), new CompilerArguments(configuration));
        for (EPStatement statement :
                runtime.getDeploymentService().deploy(compiled).getStatements()) {
            statement.setSubscriber(this);
        }
        ticks = runtime.getEventService().getEventSender("Tick");
    }

    public void onEvent(Row tick) {
        ticks.sendEvent(new Tick(tick.getString(0), tick.getDouble(1), tick.getLong(2)));
    }

    /** Esper's call to its subscriber. */
    public void update(String symbol, double lastPrice, long clientTimestamp) {
        out.emit(new Alert(symbol, lastPrice, clientTimestamp));
    }

    public void stop() {
        runtime.destroy();
    }
}
