/** How events get to their key group, in batches, and are put back in order there. */
package dev.weir.flink.shuffle;
