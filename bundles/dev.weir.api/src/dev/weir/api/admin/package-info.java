/** What the admin API says. Each record is one JSON object, with the same names. */
package dev.weir.api.admin;
