package dev.weir.bench.load;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Where a tape is played to. */
@FunctionalInterface
public interface Frames {
    /** Takes all of a stream's header, or of some whole frames. */
    void take(ByteBuffer bytes) throws IOException;
}
