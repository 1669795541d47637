package dev.weir.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Allocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/**
 * Damages good input at random, and gives it to a decoder. For a longer run, set the system properties
 * {@code fuzz.runs} and {@code fuzz.seed}.
 */
public final class Fuzzer {
    /** Far above what a few hundred bytes need, and below what one believed length field would take. */
    private static final long MAX_ALLOCATED_BYTES = 12 << 20;

    private static final List<String> PIECES = List.of(
            ("\"|,|;|\n|\r|\t| |{|}|[|]|<|>|=|:|\\|```|-|.|e999|e-999999999|/|null|\uFEFF|99999999999999999999|46085.5|16000000 "
                            + "|Total|sep=| PM|+25:00|\u0000|NaN|//|/*|\\ud800|١٢|😀")
                    .split("\\|"));

    /** As lengths in the binary format: just under the size limit, the largest, and one without an end. */
    private static final List<String> COUNTS = List.of("ffffff07", "ffffffff07", "ffffffffffff");

    /** It may accept the input or refuse it, and must not throw. */
    @FunctionalInterface
    public interface Decoder {
        void decode(byte[] input) throws IOException;
    }

    private Fuzzer() {}

    public static void run(List<byte[]> seeds, int usualRuns, Decoder decoder) throws IOException {
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        for (int run = 0; run < Integer.getInteger("fuzz.runs", usualRuns); run++) {
            byte[] input = seeds.get(random.nextInt(seeds.size()));
            for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
                input = damaged(input, random);
            }
            try {
                checkAllocation(input, decoder);
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                throw new AssertionError("Failed on " + HexFormat.of().formatHex(input), e);
            }
        }
    }

    /** A first try may have loaded classes, so only a second counts. */
    private static void checkAllocation(byte[] input, Decoder decoder) throws IOException {
        Allocation.Work decoding = () -> decoder.decode(input);
        if (Allocation.bytesDuring(decoding) > MAX_ALLOCATED_BYTES) {
            assertThat(Allocation.bytesDuring(decoding)).as("bytes allocated").isLessThan(MAX_ALLOCATED_BYTES);
        }
    }

    private static byte[] damaged(byte[] input, Random random) {
        int at = random.nextInt(input.length + 1);
        int length = random.nextInt(Math.min(input.length - at, random.nextBoolean() ? 2 : 40) + 1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(input, 0, at);
        switch (random.nextInt(6)) {
            case 0 -> out.write(random.nextInt(256));
            case 1, 2 ->
                out.writeBytes(PIECES.get(random.nextInt(PIECES.size())).getBytes(UTF_8));
            case 3 -> out.write(input, random.nextInt(input.length - length + 1), length);
            case 4 -> out.writeBytes(HexFormat.of().parseHex(COUNTS.get(random.nextInt(COUNTS.size()))));
            default -> {}
        }
        out.write(input, at + length, input.length - at - length);
        return out.toByteArray();
    }
}
