package dev.weir.server.admin;

/** What a token allows, from least to most. */
enum Access {
    NONE,
    READ,
    ADMIN
}
