/** From an uploaded bundle to a running application, and back after a restart. */
package dev.weir.server.deploy;
