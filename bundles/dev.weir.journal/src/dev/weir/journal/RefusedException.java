package dev.weir.journal;

import java.io.IOException;
import java.nio.file.Path;

/** The journal cannot write, most likely because the disk is full. It has lost nothing, and goes on when it can. */
public final class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    RefusedException(Path folder, IOException cause) {
        super(
                "Cannot write to " + folder + ": " + cause.getMessage()
                        + ". Nothing more is accepted until that is mended; if the disk is full, free some space.",
                cause);
    }
}
