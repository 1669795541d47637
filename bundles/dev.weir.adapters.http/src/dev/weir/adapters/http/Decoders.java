package dev.weir.adapters.http;

import dev.weir.api.EventType;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.MessageDecoder;
import java.util.HashMap;
import java.util.Map;

/**
 * An adapter's decoders of lone JSON objects. They are kept, because matching keys to properties takes longer than
 * reading an object. For the thread that sends the adapter's bodies.
 */
final class Decoders {
    private final ReadOptions options;
    private final Map<String, MessageDecoder> byType = new HashMap<>();

    Decoders(ReadOptions options) {
        this.options = options;
    }

    ReadOptions options() {
        return options;
    }

    /** No earlier body has a say in how this one is read. */
    MessageDecoder forNextBody(EventType type) {
        MessageDecoder decoder = byType.computeIfAbsent(type.name(), name -> MessageDecoder.json(type, options));
        decoder.forgetSpellings();
        return decoder;
    }
}
