package dev.weir.adapters.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.write.JsonText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;

/** Serves the records as server-sent events. Each subscriber keeps a thread. */
final class EventStreams extends Handler.Abstract {
    /** A page can point a name of its own at loopback, but not an address. */
    private static final Pattern FIXED_HOST = Pattern.compile("localhost|[\\d.]+|\\[.*]");

    private final AdapterContext context;
    private final Records records;
    private final Layout layout;
    private final Token token;
    private final List<String> origins;
    private final Semaphore places;
    private final boolean onLoopback;

    EventStreams(AdapterContext context, Records records, Layout layout, int maxConnections) throws IOException {
        Settings settings = context.settings();
        this.context = context;
        this.records = records;
        this.layout = layout;
        this.token = Token.of(settings);
        this.origins = settings.has("origins") ? settings.list("origins") : List.of();
        this.places = new Semaphore(maxConnections);
        this.onLoopback = InetAddress.getByName(settings.text("host")).isLoopbackAddress();
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Fields query = Request.extractQueryParameters(request);
        String updates = Objects.requireNonNullElse(query.getValue("updates"), "latest");
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        if (origin != null && !origins.contains(origin) && !origins.contains("*")) {
            return refuse(response, callback, HttpStatus.FORBIDDEN_403, "List this page's origin in 'origins'.");
        } else if (origin != null) {
            response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        }
        if (!token.admits(givenToken(request, query))) {
            return refuse(response, callback, HttpStatus.UNAUTHORIZED_401, "The token is missing or wrong.");
        } else if (token.secret().isEmpty()
                && onLoopback
                && !FIXED_HOST.matcher(Request.getServerName(request)).matches()) {
            return refuse(response, callback, HttpStatus.FORBIDDEN_403, "Call this host localhost, or set a 'token'.");
        } else if (!"GET".equals(request.getMethod()) || !updates.matches("latest|every")) {
            return refuse(response, callback, HttpStatus.BAD_REQUEST_400, "Use GET, with updates=latest or every.");
        } else if (!places.tryAcquire()) {
            return refuse(response, callback, HttpStatus.SERVICE_UNAVAILABLE_503, "Raise 'maxConnections'.");
        }
        try {
            stream(request, response, updates.equals("every"));
            callback.succeeded();
        } catch (IOException subscriberLeft) {
            callback.failed(subscriberLeft);
        } finally {
            places.release();
        }
        return true;
    }

    /** A browser's {@code EventSource} cannot set a header. */
    private static String givenToken(Request request, Fields query) {
        String header = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.AUTHORIZATION), "");
        return Objects.requireNonNullElse(query.getValue("token"), header.replaceFirst("(?i)^Bearer +", ""));
    }

    private static boolean refuse(Response response, Callback callback, int status, String reason) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        Content.Sink.write(response, true, JsonText.of(Map.of("error", reason)) + "\n", callback);
        return true;
    }

    private void stream(Request request, Response response, boolean every) throws IOException {
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, "text/event-stream")
                .put(HttpHeader.CACHE_CONTROL, "no-store");
        String peer = Request.getRemoteAddr(request);
        EndPoint connection = request.getConnectionMetaData().getConnection().getEndPoint();
        if (!every && connection.getTransport() instanceof SocketChannel socket) {
            socket.setOption(StandardSocketOptions.SO_SNDBUF, Protocol.SOCKET_BUFFER_BYTES);
        }
        Events events =
                new Events(new BufferedWriter(new OutputStreamWriter(Content.Sink.asOutputStream(response), UTF_8)));
        events.write("snapshot", Map.of("key", layout.keyNames()));
        Runnable cutOff = () -> {
            context.reportError(LiveOutput.cutOff(peer));
            connection.close();
        };
        new Feed(records.subscribe(every, cutOff), layout, events).run();
    }

    private record Events(Writer out) implements Feed.Wire {
        /** JSON has no raw line break, so no value can start an event of its own. */
        void write(String name, Object data) throws IOException {
            out.write("event: " + name + "\ndata: " + JsonText.of(data) + "\n\n");
        }

        @Override
        public void record(Row record) throws IOException {
            write("record", record);
        }

        @Override
        public void change(Change change) throws IOException {
            write("change", change.toMap());
        }

        @Override
        public void remove(Change key) throws IOException {
            write("remove", key.toMap());
        }

        @Override
        public void synced() throws IOException {
            write("synced", Map.of());
        }

        @Override
        public void heartbeat() throws IOException {
            out.write(":\n\n");
        }

        @Override
        public void flush() throws IOException {
            out.flush();
        }
    }
}
