/** The operator behind each shuffle, and the engines and POJOs that it hosts. */
package dev.weir.flink.task;
