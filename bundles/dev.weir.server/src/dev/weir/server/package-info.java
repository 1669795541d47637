/**
 * The server. It runs on a flat class path and embeds Equinox, in which each application, and each bundle that offers
 * services to applications, is a bundle of its own.
 */
package dev.weir.server;
