package dev.weir.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.weir.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;

/** Weir gives the rows that were recorded from Esper. */
class ConformanceTest {
    @TestFactory
    Stream<DynamicContainer> core() throws IOException {
        return folder("core", 1);
    }

    @TestFactory
    Stream<DynamicContainer> relational() throws IOException {
        return folder("relational", 1);
    }

    @TestFactory
    Stream<DynamicContainer> extended() throws IOException {
        return folder("extended", 1);
    }

    @TestFactory
    Stream<DynamicContainer> field() throws IOException {
        return folder("field", 1);
    }

    @TestFactory
    Stream<DynamicContainer> recorded() throws IOException {
        return folder("recorded", Integer.getInteger("weir.recorded.stride", 8));
    }

    /** Here the rows are Weir's, and Esper's differ. */
    @TestFactory
    Stream<DynamicContainer> differences() throws IOException {
        return folder("differences", Integer.getInteger("weir.recorded.stride", 8));
    }

    private static Stream<DynamicContainer> folder(String name, int stride) throws IOException {
        try (Stream<Path> listed = Files.list(Checkout.file("tests/conformance/" + name))) {
            List<Path> files = listed.sorted().toList();
            assertThat(files).isNotEmpty();
            return files.stream()
                    .map(file -> dynamicContainer(file.getFileName().toString(), EveryWay.testsOf(file, stride)));
        }
    }
}
