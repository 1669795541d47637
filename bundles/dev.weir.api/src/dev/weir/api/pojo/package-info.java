/** What a POJO may use, and the conventions by which Weir calls it. */
package dev.weir.api.pojo;
