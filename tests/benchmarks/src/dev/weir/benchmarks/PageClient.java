package dev.weir.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;

/** The least of HTTP/1.1 on one connection, since the clients share the machine with the server that they measure. */
final class PageClient implements Closeable {
    private static final String LENGTH = "Content-Length: ";

    private final Socket socket;
    private final InputStream in;
    private final String headers;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;

    PageClient(URI server, String token) throws IOException {
        socket = new Socket(server.getHost(), server.getPort());
        socket.setTcpNoDelay(true);
        in = socket.getInputStream();
        headers = " HTTP/1.1\r\nHost: " + server.getAuthority() + "\r\nAuthorization: Bearer " + token.strip()
                + "\r\n\r\n";
    }

    /** The body, a character for each byte. */
    String get(String path) throws IOException {
        socket.getOutputStream().write(("GET " + path + headers).getBytes(ISO_8859_1));
        String status = line();
        int length = -1;
        for (String header = line(); !header.isEmpty(); header = line()) {
            length = header.startsWith(LENGTH) ? Integer.parseInt(header.substring(LENGTH.length())) : length;
        }
        String body = length >= 0 ? text(length) : chunks();
        if (!status.startsWith("HTTP/1.1 200")) {
            throw new IOException(status + ": " + body);
        }
        return body;
    }

    private String chunks() throws IOException {
        StringBuilder body = new StringBuilder();
        for (int size = -1; size != 0; line()) {
            size = Integer.parseInt(line(), 16);
            body.append(text(size));
        }
        return body.toString();
    }

    private String line() throws IOException {
        int length = 0;
        while (position + length == limit || buffer[position + length] != '\n') {
            if (position + length == limit) {
                fill();
            } else {
                length++;
            }
        }
        String line = new String(buffer, position, length - 1, ISO_8859_1);
        position += length + 1;
        return line;
    }

    private String text(int length) throws IOException {
        byte[] bytes = new byte[length];
        int held = Math.min(length, limit - position);
        System.arraycopy(buffer, position, bytes, 0, held);
        position += held;
        if (in.readNBytes(bytes, held, length - held) < length - held) {
            throw new EOFException();
        }
        return new String(bytes, ISO_8859_1);
    }

    private void fill() throws IOException {
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        limit -= position;
        position = 0;
        int count = in.read(buffer, limit, buffer.length - limit);
        if (count < 0) {
            throw new EOFException();
        }
        limit += count;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
