/** The admin API's client, and the means to start a local server. */
package dev.weir.client;
