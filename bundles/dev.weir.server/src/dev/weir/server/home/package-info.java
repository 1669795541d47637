/** The files in a server's home folder. */
package dev.weir.server.home;
