package dev.weir.adapters.kafka;

import dev.weir.formats.FormatException;
import java.io.IOException;
import java.util.List;

/** Kafka's rule for the names of topics. */
final class Topics {
    private Topics() {}

    static void check(List<String> topics) throws IOException {
        if (topics.isEmpty()) {
            throw new IOException("name a 'topic'.");
        }
        for (String topic : topics) {
            if (!topic.matches("(?!\\.{1,2}$)[\\w.-]{1,249}")) {
                throw new IOException(
                        FormatException.quote(topic)
                                + " cannot be a topic. A name has up to 249 ASCII letters, digits, dots, dashes and underscores.");
            }
        }
    }
}
