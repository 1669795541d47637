/** The kit behind {@code weir bench}: a server of its own, applications on it, and what was measured there. */
package dev.weir.bench;
