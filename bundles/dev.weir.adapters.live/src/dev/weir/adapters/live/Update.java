package dev.weir.adapters.live;

import dev.weir.api.Row;
import org.jspecify.annotations.Nullable;

/** A record's new values, which never change, or null if it is removed. */
record Update(Object key, @Nullable Row record) {}
