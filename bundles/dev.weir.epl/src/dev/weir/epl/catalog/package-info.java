/** What EPL has built in, described for people. The analyzer takes its lists of names from here. */
package dev.weir.epl.catalog;
