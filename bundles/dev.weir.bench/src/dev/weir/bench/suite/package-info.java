/** Weir's own benchmarks. */
package dev.weir.bench.suite;
