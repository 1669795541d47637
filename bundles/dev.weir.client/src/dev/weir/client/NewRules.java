package dev.weir.client;

import static dev.weir.client.Transport.escape;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.admin.ReplayOptions;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What a replay compares with the deployed rules: a whole project, or one module in place of a deployed one. */
public final class NewRules {
    private final byte[] body;
    private final String parameters;

    private NewRules(byte[] body, String parameters) {
        this.body = body;
        this.parameters = parameters;
    }

    /**
     * Compiles and packs a project.
     *
     * @param unsaved texts of rules and networks that stand in for those on disk
     */
    public static NewRules project(Path project, Map<Path, String> unsaved) {
        return new NewRules(Packaging.pack(project, unsaved), "");
    }

    /**
     * @param file the text's name. It replaces the module of that name or, if the application has only one, that one
     * @param replaced another module to replace, or its processor
     */
    public static NewRules module(String file, String text, Optional<String> replaced) {
        return new NewRules(
                text.getBytes(UTF_8),
                "&file=" + escape(file)
                        + replaced.map(name -> "&replace=" + escape(name)).orElse(""));
    }

    BodyPublisher body() {
        return BodyPublishers.ofByteArray(body);
    }

    String query(ReplayOptions options) {
        StringBuilder query = new StringBuilder("?all=" + options.listsAll() + parameters);
        query.append(String.format(Locale.ROOT, "&pace=%f", options.pace()));
        Map.of("from", options.fromMs(), "to", options.toMs(), "warmUp", options.warmUpMs(), "limit", options.limit())
                .forEach((key, value) -> query.append(value == Long.MAX_VALUE ? "" : "&" + key + "=" + value));
        options.only().forEach(statement -> query.append("&only=").append(escape(statement)));
        return query.toString();
    }
}
