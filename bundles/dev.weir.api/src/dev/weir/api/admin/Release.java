package dev.weir.api.admin;

/** This release of Weir, as the command line and the server report it. */
public final class Release {
    public static final String VERSION = "0.1.0";

    private Release() {}
}
