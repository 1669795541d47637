/** The commands and options for Apache Flink. */
package dev.weir.cli.flink;
