package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static dev.weir.formats.read.Compression.gzip;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Allocation;
import dev.weir.Fuzzing;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.formats.FormatException;
import dev.weir.formats.Fuzzer;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.binary.BinaryDecoder;
import dev.weir.formats.binary.BinaryEncoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A decoder may accept damaged input or throw a {@link FormatException}, and nothing else.
 * {@link #fuzzerTestOneInput} is also an entry point for Jazzer.
 */
public class DecoderFuzzTest {
    private static final EventType TYPE = type(
            "T",
            "at long, name string, x double, n int, ok boolean, d BigDecimal, tags int[], day java.time.Instant, any object, more java.util.Map, c char, b byte[]");
    private static final RowWriter ROW = Rows.writer(TYPE);

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = ThreadMode.SEPARATE_THREAD)
    void noDamageMakesADecoderCrashHangOrAllocateMuch() throws IOException {
        Fuzzer.run(
                seeds(),
                1000,
                input -> assertThat(decodeEveryWay(input)).noneMatch(fault -> fault.contains("Exception")));
    }

    /** The same with Jazzer, which follows coverage. It starts slowly, so its share of the runs is small. */
    @Test
    void norDoesAGuidedSearch(@TempDir Path folder) throws Exception {
        Fuzzing.runFromBytes(
                DecoderFuzzTest.class, "dev.weir.formats.**", seeds(), Integer.getInteger("fuzz.runs", 300), folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name,x\\n     | a
            [{"name":"   | a
            {"name":     | [
            """)
    void aGzipBombIsRefusedWithoutBeingHeld(String start, char filling) throws IOException {
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        bomb.writeBytes(gzip(start.translateEscapes().getBytes(UTF_8)));
        byte[] mebibyte = gzip(String.valueOf(filling).repeat(1 << 20).getBytes(UTF_8));
        for (int i = 0; i < 100; i++) {
            bomb.writeBytes(mebibyte);
        }

        byte[] input = bomb.toByteArray();
        long allocated = Allocation.bytesDuring(() -> assertThat(
                        Read.bytes(TYPE, input, ReadOptions.forCommandLine()).faults())
                .singleElement()
                .asString()
                .containsAnyOf("larger than the limit", "nests more than"));

        assertThat(allocated).as("less than the text would take as characters").isLessThan(200L << 20);
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        decodeEveryWay(input);
    }

    /** Returns the faults of reading it as a file. */
    private static List<String> decodeEveryWay(byte[] input) throws IOException {
        List<String> faults = new ArrayList<>(
                Read.bytes(TYPE, input, ReadOptions.forCommandLine()).faults());
        // Rows of an inferred type need a class of their own, which takes longer than all the rest.
        if (input.length % 16 == 0) {
            faults.addAll(Read.bytes(null, input, ReadOptions.forCommandLine()).faults());
        } else {
            try {
                DataFile.of("in", input, ReadOptions.forCommandLine()).inferType("T");
            } catch (FormatException e) {
                faults.add(e.getMessage());
            }
        }
        assertThat(faults).as("each names its place").allMatch(fault -> fault.startsWith("in"));
        decodeAsMessages(input);
        return faults;
    }

    private static void decodeAsMessages(byte[] input) {
        String text = new String(input, UTF_8);
        tolerate(() -> MessageDecoder.json(TYPE, ReadOptions.forAdapter()).decode(text, ROW));
        tolerate(() -> MessageDecoder.csv(TYPE, ReadOptions.forAdapter()).decode(text, ROW));
        BinaryDecoder decoder = new BinaryDecoder(List.of(TYPE));
        ByteBuffer buffer = ByteBuffer.wrap(input);
        boolean more = true;
        while (more) {
            more = tolerate(() -> decoder.decode(buffer, index -> ROW));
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
        String record =
                "{\"at\":\"2026-03-25\",\"name\":\"a\\u00e9\",\"x\":1.5e3,\"in\":{\"n\":7},\"tags\":[1,null],\"day\":46085,\"any\":[{\"a\":1e3}],\"more\":{\"k\":true}}";
        RowWriter row = Rows.writer(TYPE);
        row.fill(Map.of("at", 5, "name", "a longer name", "x", 1.5, "ok", true, "d", 2, "tags", List.of(1)));
        BinaryEncoder encoder = new BinaryEncoder(List.of(TYPE));
        ByteBuffer frames = ByteBuffer.allocate(200).put(encoder.header());
        encoder.encode(row, frames);
        encoder.encode(row, frames);
        return List.of(
                csv.getBytes(UTF_8),
                csv.replace(',', ';').getBytes(UTF_16),
                gzip(csv.getBytes(UTF_8)),
                (record + "\n" + record).getBytes(UTF_8),
                ("[" + record + ",\n" + record + "]").getBytes(UTF_8),
                ("{\n\"data\":[" + record + "]}").getBytes(UTF_8),
                Arrays.copyOf(frames.array(), frames.position()));
    }
}
