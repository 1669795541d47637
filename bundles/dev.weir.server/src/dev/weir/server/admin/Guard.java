package dev.weir.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.server.deploy.RefusedException;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;

/** Decides who is asking. Deploying is running code, so a web page in the owner's browser must get nowhere. */
final class Guard {
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
    private static final String BEARER = "Bearer ";

    private final byte[] adminToken;
    private final byte[] readToken;

    Guard(String adminToken, String readToken) {
        this.adminToken = adminToken.getBytes(UTF_8);
        this.readToken = readToken.getBytes(UTF_8);
    }

    /** Refuses a name that was made to point here (DNS rebinding), and a request that another site's page made. */
    static void checkSite(Request request) {
        String host = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.HOST), "");
        // Over TLS, Jetty has already checked the host against the certificate.
        boolean secure = request.getConnectionMetaData().isSecure();
        if (!secure && !LOOPBACK_HOST.matcher(host).matches()) {
            throw new RefusedException(HttpStatus.FORBIDDEN_403, "The Host header must be localhost or 127.0.0.1.");
        }
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        if (origin != null && !origin.equalsIgnoreCase((secure ? "https://" : "http://") + host)) {
            throw new RefusedException(HttpStatus.FORBIDDEN_403, "Requests from other origins are not allowed.");
        }
    }

    Access accessOf(Request request) {
        String header = request.getHeaders().get(HttpHeader.AUTHORIZATION);
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Access.NONE;
        }
        byte[] token = header.substring(BEARER.length()).strip().getBytes(UTF_8);
        if (MessageDigest.isEqual(token, adminToken)) {
            return Access.ADMIN;
        }
        return MessageDigest.isEqual(token, readToken) ? Access.READ : Access.NONE;
    }

    static void require(Access needed, Access given) {
        if (given == Access.NONE && needed != Access.NONE) {
            throw new RefusedException(
                    HttpStatus.UNAUTHORIZED_401,
                    "The token is missing or wrong. Send 'Authorization: Bearer TOKEN', with the content of the file"
                            + " 'token' in the server's home.");
        }
        if (given.compareTo(needed) < 0) {
            throw new RefusedException(HttpStatus.FORBIDDEN_403, "The read-only token cannot change anything.");
        }
    }
}
