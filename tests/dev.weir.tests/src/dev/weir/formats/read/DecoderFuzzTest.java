package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.binary.BinaryDecoder;
import dev.weir.formats.binary.BinaryEncoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Damages good input at random. A decoder may accept it or throw a {@link FormatException}, and nothing else.
 * {@link #fuzzerTestOneInput} is also an entry point for Jazzer.
 */
public class DecoderFuzzTest {
    private static final EventType TYPE = type(
            "T", "at long, name string, x double, n int, ok boolean, d BigDecimal, tags int[], day java.time.Instant");
    private static final RowWriter ROW = Rows.writer(TYPE);
    private static final String[] PIECES = {
        "\"",
        ",",
        ";",
        "\n",
        "\r",
        "{",
        "}",
        "[",
        "]",
        ":",
        "\\",
        "```",
        "-",
        ".",
        "e999",
        "/",
        "null",
        "\uFEFF",
        "99999999999999999999",
        "Total",
        "sep=",
        " PM",
        "+25:00",
        "\u0000",
        "NaN",
        "//",
        "١٢",
        "😀"
    };

    @Test
    @Timeout(300)
    void noDamageMakesADecoderCrash() throws IOException {
        List<byte[]> seeds = seeds();
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        for (int run = 0; run < Integer.getInteger("fuzz.runs", 1000); run++) {
            byte[] input = seeds.get(random.nextInt(seeds.size()));
            for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
                input = damaged(input, random);
            }
            try {
                fuzzerTestOneInput(input);
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError("Crashed on " + HexFormat.of().formatHex(input), e);
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        for (EventType type : new EventType[] {TYPE, null}) {
            Read read = Read.bytes(type, input, ReadOptions.forCommandLine());
            assertThat(read.faults()).allMatch(fault -> fault.startsWith("in") && !fault.contains("Exception"));
        }
        RowWriter row = ROW;
        String text = new String(input, UTF_8);
        tolerate(() -> MessageDecoder.json(TYPE, ReadOptions.forAdapter()).decode(text, row));
        tolerate(() -> MessageDecoder.csv(TYPE, ReadOptions.forAdapter()).decode(text, row));
        BinaryDecoder decoder = new BinaryDecoder(List.of(TYPE));
        ByteBuffer buffer = ByteBuffer.wrap(input);
        boolean more = true;
        while (more) {
            more = tolerate(() -> decoder.decode(buffer, index -> row));
        }
    }

    /** Whether decoding can go on. */
    private static boolean tolerate(BooleanSupplier decoding) {
        try {
            return decoding.getAsBoolean();
        } catch (FormatException e) {
            return e.canSkip();
        }
    }

    static List<byte[]> seeds() throws IOException {
        String csv = """
                Report

                at,name,x,n,ok,d,tags,day
                25/03/2026 2:05 PM,"a ""b"" c","1,234.5",7,yes,0.10,"[1,2]",2026-03-25T10:00+01:00
                03/04/2026,é,(2.5),1e2,0,1.234,[],Wed Mar 25 14:05:06 PDT 2026
                """;
        String record = "{\"at\":\"2026-03-25\",\"name\":\"a\\u00e9\",\"x\":1.5e3,\"in\":{\"n\":7},\"tags\":[1,null]}";
        RowWriter row = Rows.writer(TYPE);
        row.fill(Map.of("at", 5, "name", "a longer name", "x", 1.5, "ok", true, "d", 2, "tags", List.of(1)));
        BinaryEncoder encoder = new BinaryEncoder(List.of(TYPE));
        ByteBuffer frames = ByteBuffer.allocate(200).put(encoder.header());
        encoder.encode(row, frames);
        encoder.encode(row, frames);
        return List.of(
                csv.getBytes(UTF_8),
                csv.replace(',', ';').getBytes(UTF_16),
                CsvSpellingsTest.gzip(csv.getBytes(UTF_8)),
                (record + "\n" + record).getBytes(UTF_8),
                ("[" + record + ",\n" + record + "]").getBytes(UTF_8),
                ("{\n\"data\":[" + record + "]}").getBytes(UTF_8),
                Arrays.copyOf(frames.array(), frames.position()));
    }

    private static byte[] damaged(byte[] input, Random random) {
        int at = random.nextInt(input.length + 1);
        int length = random.nextInt(Math.min(input.length - at, random.nextBoolean() ? 2 : 40) + 1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(input, 0, at);
        switch (random.nextInt(4)) {
            case 0 -> out.write(random.nextInt(256));
            case 1 -> out.writeBytes(PIECES[random.nextInt(PIECES.length)].getBytes(UTF_8));
            case 2 -> out.write(input, 0, length);
            default -> {}
        }
        out.write(input, at + length, input.length - at - length);
        return out.toByteArray();
    }
}
