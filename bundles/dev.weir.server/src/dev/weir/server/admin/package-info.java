/** The admin API, as {@code openapi.yaml} in this package describes it. */
package dev.weir.server.admin;
