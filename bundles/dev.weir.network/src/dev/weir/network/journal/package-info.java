/** What a durable application keeps on disk, and the way there. It knows nothing of the graph that the records drive. */
package dev.weir.network.journal;
