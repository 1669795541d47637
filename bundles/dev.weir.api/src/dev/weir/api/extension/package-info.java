/** What a project implements to add aggregate functions and data windows to EPL. */
package dev.weir.api.extension;
