/** The parts of the kit that run inside the server. */
package dev.weir.bench.inside;
