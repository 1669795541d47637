/** Makes events ahead of time and sends them at a set pace. */
package dev.weir.bench.load;
