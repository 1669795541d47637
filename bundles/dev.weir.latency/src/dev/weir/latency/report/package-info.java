/** Latency measurements as plain records: the admin API's answer, and the content of a saved recording. */
package dev.weir.latency.report;
