package dev.weir.cluster;

import java.io.Serializable;

/** What a {@link JobJar} runs. It travels with the classes that read it, so it is no stored format. */
public sealed interface Job extends Serializable permits NetworkJob, RulesJob {
    String name();
}
