package dev.weir.formats.binary;

import static dev.weir.formats.Types.type;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Allocation;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.formats.FormatException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BinaryFormatTest {
    private static final EventType TICK = type("Tick", "symbol string, price double, sent long");
    private static final Map<String, Object> ACME = Map.of("symbol", "ACME", "price", 1.5, "sent", 258L);

    /** Version 1, as the documentation shows it. Later releases must still read these bytes. */
    private static final String HEADER_V1 =
            "57454952 01 1c 01 045469636b 03 0673796d626f6c53 05707269636544 0473656e744c";

    private static final String ACME_V1 = "16 00 0441434d45 3ff8000000000000 0000000000000102";

    @Test
    void versionOneIsWrittenAndRead() {
        byte[] fixture = hex(HEADER_V1 + ACME_V1);

        assertThat(encode(TICK, List.of(ACME))).isEqualTo(fixture);
        assertThat(decode(TICK, fixture)).containsExactly(ACME);
        assertThat(hex(ACME_V1)).hasSize(23);
    }

    @Test
    void everyTypeAndNullSurvivesInPiecesOfAnySize() {
        EventType type = type(
                "T", "a boolean, b byte, c char, d int, e long, f float, g double, h string, i BigDecimal, j int[]");
        RowWriter row = Rows.writer(type);
        row.fill(Map.of(
                "a",
                true,
                "b",
                -3,
                "c",
                "é",
                "d",
                -4,
                "e",
                Long.MIN_VALUE,
                "f",
                0.1f,
                "g",
                Double.NaN,
                "h",
                "😀".repeat(100),
                "i",
                new BigDecimal("1.10"),
                "j",
                List.of(1, 2)));
        Map<String, Object> full = row.toMap();
        row.fill(Map.of("h", ""));
        List<Map<String, Object>> events = List.of(full, row.toMap());

        BinaryDecoder decoder = new BinaryDecoder(List.of(type));
        ByteBuffer buffer = ByteBuffer.allocate(1000);
        List<Map<String, Object>> decoded = new ArrayList<>();
        for (byte next : encode(type, events)) {
            row.clear();
            if (decoder.decode(buffer.put(next).flip(), index -> row)) {
                decoded.add(row.toMap());
            }
            buffer.compact();
        }

        assertThat(decoded).isEqualTo(events);
    }

    @Test
    void propertiesMeetByNameAndConvert() {
        List<Map<String, Object>> decoded =
                decode(type("Quote", "venue string, SENT double, symbol string"), hex(HEADER_V1 + ACME_V1));

        assertThat(decoded).hasToString("[{venue=null, SENT=258.0, symbol=ACME}]");
    }

    @Test
    void severalTypesShareAStream() {
        EventType halt = type("Halt", "symbol string");
        BinaryEncoder encoder = new BinaryEncoder(List.of(TICK, halt));
        ByteBuffer buffer = ByteBuffer.allocate(100).put(encoder.header());
        RowWriter sent = Rows.writer(halt);
        sent.fill(Map.of("symbol", "ACME"));
        encoder.encode(sent, buffer);
        List<RowWriter> rows = List.of(Rows.writer(halt), Rows.writer(TICK));

        new BinaryDecoder(List.of(halt, TICK)).decode(buffer.flip(), rows::get);

        assertThat(rows.getFirst().toMap()).isEqualTo(sent.toMap());
    }

    @Test
    void stringsAreCanonicalAndStayRightPastThePoolsBound() {
        List<Map<String, Object>> events = IntStream.range(0, 80_000)
                .mapToObj(i -> Map.<String, Object>of("symbol", (i % 2 == 0 ? "S" : "a long name ") + i % 40_000))
                .toList();

        List<Map<String, Object>> decoded = decode(type("T", "symbol string"), encode(TICK, events));

        assertThat(decoded).isEqualTo(events);
        assertThat(decoded.get(40_000).get("symbol")).isSameAs("S0");
        assertThat(decoded.get(40_001).get("symbol")).isSameAs("a long name 1");
    }

    @Test
    void ticksAreDecodedWithoutAllocating() throws IOException {
        int ticks = 20_000;
        ByteBuffer buffer = ByteBuffer.wrap(hex(HEADER_V1 + ACME_V1.repeat(ticks + 1)));
        BinaryDecoder decoder = new BinaryDecoder(List.of(TICK));
        RowWriter row = Rows.writer(TICK);
        IntFunction<RowWriter> rows = index -> row;
        decoder.decode(buffer, rows);
        long allocated = Allocation.bytesDuring(() -> {
            for (int i = 0; i < ticks; i++) {
                decoder.decode(buffer, rows);
            }
        });

        assertThat(allocated).isLessThan(ticks);
        assertThat(buffer.hasRemaining()).isFalse();
    }

    @Test
    void aDamagedFrameCostsOnlyItself() {
        BinaryDecoder decoder = new BinaryDecoder(List.of(TICK));
        ByteBuffer buffer = ByteBuffer.wrap(hex(HEADER_V1 + "03 00 7f41" + ACME_V1));
        RowWriter row = Rows.writer(TICK);

        assertThatThrownBy(() -> decoder.decode(buffer, index -> row))
                .hasMessage("a frame ends before its last value.")
                .matches(fault -> ((FormatException) fault).canSkip());
        assertThat(decoder.decode(buffer, index -> row)).isTrue();
        assertThat(row.toMap()).isEqualTo(ACME);
    }

    @Test
    void otherStreamsAreRefusedAtOnce() {
        assertThatThrownBy(() -> decode(TICK, hex("7b2261223a317d"))).hasMessageContaining("Is it JSON or CSV?");
        assertThatThrownBy(() -> decode(TICK, hex("57454952 02"))).hasMessageContaining("version 2");
        assertThatThrownBy(() -> decode(TICK, hex(HEADER_V1 + "81808008"))).hasMessageContaining("16 MiB");
        assertThatThrownBy(() -> decode(type("Login", "user string"), hex(HEADER_V1)))
                .hasMessageContaining("none of the properties of Login");
    }

    @Test
    void aFullBufferIsLeftAsItWas() {
        RowWriter row = Rows.writer(TICK);
        row.fill(ACME);
        ByteBuffer small = ByteBuffer.allocate(22);

        assertThat(new BinaryEncoder(List.of(TICK)).encode(row, small)).isFalse();
        assertThat(small.position()).isZero();
    }

    private static byte[] encode(EventType type, List<Map<String, Object>> events) {
        BinaryEncoder encoder = new BinaryEncoder(List.of(type));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(encoder.header());
        RowWriter row = Rows.writer(type);
        ByteBuffer frame = ByteBuffer.allocate(1000);
        for (Map<String, Object> event : events) {
            row.fill(event);
            encoder.encode(row, frame.clear());
            out.write(frame.array(), 0, frame.position());
        }
        return out.toByteArray();
    }

    private static List<Map<String, Object>> decode(EventType type, byte[] stream) {
        BinaryDecoder decoder = new BinaryDecoder(List.of(type));
        ByteBuffer buffer = ByteBuffer.wrap(stream);
        RowWriter row = Rows.writer(type);
        List<Map<String, Object>> events = new ArrayList<>();
        while (decoder.decode(buffer, index -> row)) {
            events.add(row.toMap());
            row.clear();
        }
        return events;
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }
}
