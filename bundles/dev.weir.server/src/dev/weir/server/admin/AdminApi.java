package dev.weir.server.admin;

import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.Refusal;
import dev.weir.formats.FormatException;
import dev.weir.formats.write.JsonText;
import dev.weir.network.JournalException;
import dev.weir.network.NetworkException;
import dev.weir.server.StartException;
import dev.weir.server.deploy.Deployments;
import dev.weir.server.deploy.RefusedException;
import dev.weir.server.home.Home;
import dev.weir.server.home.LogFile;
import dev.weir.server.home.ServerLog;
import dev.weir.streams.Streams;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.URIUtil;
import org.jspecify.annotations.Nullable;

/** Takes each request past the guard to its route, turns failures into answers, and notes who changed what. */
public final class AdminApi implements AutoCloseable {
    private static final String JSON = "application/json";

    private final Guard guard;
    private final List<Route> routes;
    private final ServerLog log;
    private final LogFile audit;

    private interface Work {
        @Nullable
        Object run() throws IOException;
    }

    /** @param stop asks the server to stop */
    public AdminApi(Home home, Deployments deployments, Streams streams, ServerLog log, Runnable stop)
            throws IOException, StartException {
        this.log = log;
        guard = new Guard(home.token("token"), home.token("read-token"));
        routes = Stream.concat(
                        new Routes(deployments, log, home.file("work"), stop).all().stream(),
                        new Feeds(streams).all().stream())
                .toList();
        audit = new LogFile(home.file("audit.log"));
    }

    void handle(Request request, Response response, Callback callback) {
        response.getHeaders().put(HttpHeader.CACHE_CONTROL, "no-store");
        response.getHeaders().put("X-Content-Type-Options", "nosniff");
        Access access = guard.accessOf(request);
        respond(request, response, access, callback, () -> {
            Guard.checkSite(request);
            return dispatch(request, response, access);
        });
    }

    private void respond(Request request, Response response, Access access, Callback callback, Work work) {
        Object answer;
        try {
            answer = work.run();
        } catch (RefusedException e) {
            if (e.status() == HttpStatus.INTERNAL_SERVER_ERROR_500) {
                log.warn(ServerLog.SERVER, String.valueOf(e.getMessage()));
            }
            if (response.isCommitted()) {
                callback.failed(e);
                return;
            }
            answer = refuse(response, e);
        } catch (JournalException e) {
            answer = refuse(
                    response, new RefusedException(HttpStatus.SERVICE_UNAVAILABLE_503, String.valueOf(e.getMessage())));
        } catch (NetworkException | FormatException e) {
            answer = refuse(
                    response,
                    new RefusedException(HttpStatus.UNPROCESSABLE_ENTITY_422, String.valueOf(e.getMessage())));
        } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
            if (response.isCommitted()) {
                // A follower has gone away, which is how following ends.
                callback.failed(e);
                return;
            }
            log.error(
                    "Cannot answer " + request.getMethod() + " "
                            + request.getHttpURI().getPath(),
                    e);
            String message = "The server failed with " + e.getClass().getSimpleName() + ". Its log has the details.";
            answer = refuse(response, new RefusedException(HttpStatus.INTERNAL_SERVER_ERROR_500, message));
        }
        // Requests without a token are left out, or anyone could flush the log.
        if (access != Access.NONE && !request.getMethod().equals("GET")) {
            audit(request, response, access, answer);
        }
        if (answer == null) {
            callback.succeeded();
        } else if (answer instanceof Route.Later later) {
            later.ready()
                    .thenRunAsync(
                            () -> respond(
                                    request,
                                    response,
                                    access,
                                    callback,
                                    () -> later.then().run(later.call())),
                            request.getContext());
        } else {
            answerJson(response, answer, callback);
        }
    }

    private @Nullable Object dispatch(Request request, Response response, Access access) throws IOException {
        String path = URIUtil.decodePath(
                Objects.requireNonNullElse(request.getHttpURI().getPath(), ""));
        List<Route> atPath =
                routes.stream().filter(route -> route.match(path).isPresent()).toList();
        Optional<Route> route = atPath.stream()
                .filter(candidate -> candidate.method().equals(request.getMethod()))
                .findFirst();
        Guard.require(route.map(Route::access).orElse(Access.READ), access);
        if (atPath.isEmpty()) {
            throw new RefusedException(HttpStatus.NOT_FOUND_404, "There is no such path. See /api/v1/openapi.yaml.");
        }
        if (route.isEmpty()) {
            String allowed = atPath.stream().map(Route::method).collect(Collectors.joining(", "));
            response.getHeaders().put(HttpHeader.ALLOW, allowed);
            throw new RefusedException(HttpStatus.METHOD_NOT_ALLOWED_405, "This path takes " + allowed + ".");
        }
        return route.get()
                .action()
                .run(new Call(request, response, access, route.get().match(path).orElseThrow()));
    }

    private static Refusal refuse(Response response, RefusedException refused) {
        response.setStatus(refused.status());
        if (refused.status() == HttpStatus.UNAUTHORIZED_401) {
            response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
        }
        return refused.refusal();
    }

    /** Answers what Jetty itself refuses, in the same form as any other refusal. */
    static boolean refuseMalformed(Request request, Response response, Callback callback) {
        String reason = HttpStatus.getMessage(response.getStatus());
        answerJson(response, new Refusal("The request was refused: " + reason + ".", List.of()), callback);
        return true;
    }

    private static void answerJson(Response response, Object answer, Callback callback) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, JSON);
        Content.Sink.write(response, true, Answers.json(answer) + "\n", callback);
    }

    private void audit(Request request, Response response, Access access, @Nullable Object answer) {
        Map<String, @Nullable Object> entry = new LinkedHashMap<>();
        entry.put("format", 1);
        entry.put("time", Instant.now().toString());
        entry.put("token", access == Access.ADMIN ? "token" : "read-token");
        entry.put("address", Request.getRemoteAddr(request));
        entry.put("user", request.getHeaders().get("Weir-User"));
        entry.put("request", request.getMethod() + " " + request.getHttpURI().getPathQuery());
        entry.put("status", response.getStatus() == 0 ? HttpStatus.OK_200 : response.getStatus());
        if (answer instanceof Deployment deployment) {
            entry.put("version", deployment.version());
        }
        audit.append(JsonText.of(entry));
    }

    @Override
    public void close() throws IOException {
        audit.close();
    }
}
