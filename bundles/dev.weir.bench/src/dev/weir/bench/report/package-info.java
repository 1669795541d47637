/** Results as a page and as JSON. */
package dev.weir.bench.report;
