package dev.weir.adapters.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.adapter.Settings;
import java.security.MessageDigest;
import java.util.Optional;

/** The secret that a publisher may demand. */
record Token(Optional<String> secret) {
    static Token of(Settings settings) {
        return new Token(settings.has("token") ? Optional.of(settings.text("token")) : Optional.empty());
    }

    boolean admits(String given) {
        return secret.map(wanted -> MessageDigest.isEqual(given.getBytes(UTF_8), wanted.getBytes(UTF_8)))
                .orElse(true);
    }
}
