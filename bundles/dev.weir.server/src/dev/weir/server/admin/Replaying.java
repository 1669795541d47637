package dev.weir.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.admin.ReplayLine;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.engine.RuleException;
import dev.weir.formats.write.JsonText;
import dev.weir.journal.ExpiredException;
import dev.weir.network.NetworkException;
import dev.weir.network.replay.Replay;
import dev.weir.server.deploy.ManagedApplication;
import dev.weir.server.deploy.RefusedException;
import dev.weir.server.deploy.ReplaySession;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Answers a replay with one {@link ReplayLine} a line. It runs on the request's thread, and ends when its reader goes. */
final class Replaying {
    private static final int MAX_REPLAYS = 4;

    private final Semaphore places = new Semaphore(MAX_REPLAYS);

    /** @param upload a packed project, or the text of a module if the call names a file */
    @Nullable
    Object run(Call call, ManagedApplication application, Path upload) throws IOException {
        ReplayOptions options = optionsOf(call);
        Optional<String> file = call.parameter("file");
        if (!places.tryAcquire()) {
            throw new RefusedException(
                    HttpStatus.TOO_MANY_REQUESTS_429, MAX_REPLAYS + " replays are running already. Stop one, or wait.");
        }
        Lines lines = new Lines(call, application);
        try (ReplaySession session = application.openReplay()) {
            Replay replay = file.isEmpty()
                    ? session.ofProject(upload, options, lines)
                    : session.ofModule(
                            file.get(),
                            new String(Files.readAllBytes(upload), UTF_8),
                            call.parameter("replace"),
                            options,
                            lines);
            replay.run();
        } catch (ExpiredException e) {
            lines.fail("Retention removed the history before the replay got to it. Start later, or warm up less.");
        } catch (IOException | NetworkException | RuleException | IllegalArgumentException e) {
            lines.fail(String.valueOf(e.getMessage()));
        } finally {
            places.release();
        }
        lines.close();
        return null;
    }

    private static ReplayOptions optionsOf(Call call) {
        ReplayOptions usual = ReplayOptions.DEFAULT;
        return new ReplayOptions(
                whole(call, "from", "-?", usual.fromMs()),
                whole(call, "to", "-?", usual.toMs()),
                whole(call, "warmUp", "", usual.warmUpMs()),
                call.parameter("pace").map(Replaying::pace).orElse(usual.pace()),
                call.parameters("only"),
                call.flag("all"),
                whole(call, "limit", "", usual.limit()));
    }

    private static long whole(Call call, String key, String sign, long orElse) {
        Optional<String> text = call.parameter(key);
        if (text.isPresent() && !text.get().matches(sign + "\\d{1,18}")) {
            throw Call.badParameter(key, "a whole number");
        }
        return text.map(Long::parseLong).orElse(orElse);
    }

    private static double pace(String text) {
        double pace = text.matches("\\d{1,9}(\\.\\d+)?") ? Double.parseDouble(text) : -1;
        if (!ReplayOptions.isPace(pace)) {
            throw Call.badParameter("pace", "from " + ReplayOptions.PACES);
        }
        return pace;
    }

    /** The answer, which begins with the first line, so that a failure before that is an ordinary refusal. */
    private static final class Lines implements Replay.Listener {
        private final Call call;
        private final ManagedApplication application;
        private @Nullable OutputStream out;

        Lines(Call call, ManagedApplication application) {
            this.call = call;
            this.application = application;
        }

        /** Values are written as everywhere else, and not by Jackson. */
        @Override
        public void alert(ReplayedAlert alert) {
            Map<String, Object> members = new LinkedHashMap<>();
            members.put("change", alert.change().toString());
            members.put("statement", alert.statement());
            members.put("stream", alert.stream());
            members.put("time", alert.time());
            members.put("row", alert.row());
            write(JsonText.of(Map.of("alert", members)));
        }

        @Override
        public void report(ReplayReport report) {
            if (!application.exists()) {
                throw new NetworkException(undeployed());
            }
            write(Answers.json(Map.of("report", report)));
            idle();
        }

        @Override
        public void idle() {
            try {
                stream().flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void fail(String reason) {
            String told = application.exists() ? reason : undeployed();
            if (out == null) {
                throw new RefusedException(HttpStatus.UNPROCESSABLE_ENTITY_422, told);
            }
            write(JsonText.of(Map.of("failure", told)));
        }

        private String undeployed() {
            return "'" + application.name() + "' has been undeployed.";
        }

        private void write(String line) {
            try {
                stream().write((line + "\n").getBytes(UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private OutputStream stream() {
            if (out == null) {
                out = call.answer("application/x-ndjson");
            }
            return out;
        }

        void close() throws IOException {
            stream().close();
        }
    }
}
