package dev.weir.adapters.live;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a mirror and a publisher say over TCP, which {@code docs/live.md} describes. */
final class Protocol {
    static final int MAGIC = 0x574C4956;
    static final int VERSION = 1;

    static final byte ACCEPTED = 'Y';
    static final byte REFUSED = 'N';

    static final byte RECORD = 'R';
    static final byte CHANGE = 'C';
    static final byte REMOVE = 'X';
    static final byte SYNCED = 'S';
    static final byte HEARTBEAT = 'H';

    /** A peer that says nothing for this long has gone. */
    static final int SILENCE_MS = 15_000;

    /** Small, since what waits in a socket's buffer cannot be merged with later updates. */
    static final int SOCKET_BUFFER_BYTES = 1 << 16;

    private Protocol() {}

    /** A mirror's first words. */
    record Request(boolean every, String token) {
        void write(DataOutputStream out) throws IOException {
            out.writeInt(MAGIC);
            out.writeByte(VERSION);
            out.writeBoolean(every);
            out.writeUTF(token);
            out.flush();
        }

        static Request read(DataInputStream in) throws IOException {
            if (in.readInt() != MAGIC) {
                throw new IOException("it is not a live adapter. Server-sent events are on the 'httpPort'.");
            } else if (in.readByte() != VERSION) {
                throw new IOException("it speaks another version of the protocol than " + VERSION + ".");
            }
            return new Request(in.readBoolean(), in.readUTF());
        }
    }

    static void accept(DataOutputStream out, List<String> keyNames) throws IOException {
        out.writeByte(ACCEPTED);
        out.writeShort(keyNames.size());
        for (String name : keyNames) {
            out.writeUTF(name);
        }
    }

    static void refuse(DataOutputStream out, String reason) throws IOException {
        out.writeByte(REFUSED);
        out.writeUTF(reason);
        out.flush();
    }

    /** Returns the names of the key's properties. */
    static List<String> readAnswer(DataInputStream in) throws IOException {
        byte answer = in.readByte();
        if (answer != ACCEPTED) {
            throw new IOException(answer == REFUSED ? in.readUTF() : "it is not a live adapter's port");
        }
        int count = in.readUnsignedShort();
        List<String> keyNames = new ArrayList<>();
        while (keyNames.size() < count) {
            keyNames.add(in.readUTF());
        }
        return keyNames;
    }
}
