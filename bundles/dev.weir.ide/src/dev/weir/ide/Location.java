package dev.weir.ide;

import dev.weir.epl.Range;
import java.nio.file.Path;

/** A place in an EPL, network or Java file. */
public record Location(Path file, Range range) {}
