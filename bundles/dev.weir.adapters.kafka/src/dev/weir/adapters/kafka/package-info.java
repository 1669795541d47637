/** Events from and to Apache Kafka. */
package dev.weir.adapters.kafka;
