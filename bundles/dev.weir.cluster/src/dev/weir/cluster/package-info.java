/** Checks, packs, starts and submits jobs for Apache Flink. It loads no class of Flink's: those are in flink/. */
package dev.weir.cluster;
