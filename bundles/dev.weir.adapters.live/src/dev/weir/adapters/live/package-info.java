/** Keyed records that one server publishes, and that other servers and web pages mirror. */
package dev.weir.adapters.live;
