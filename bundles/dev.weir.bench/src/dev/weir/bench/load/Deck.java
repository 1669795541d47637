package dev.weir.bench.load;

import dev.weir.api.probe.EpochClock;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Plays tapes in step, on one thread. Each event is stamped with the time at which it was due, so a server that holds
 * the thread up cannot hide the events that waited.
 */
final class Deck {
    private static final int BYTES_PER_WRITE = 1 << 16;
    private static final long SECOND_NS = 1_000_000_000;

    /** A tape, and what takes its frames. */
    record Track(Tape tape, Frames frames) {}

    private final List<Track> tracks;
    private final ByteBuffer buffer;
    private final int mostPerWrite;
    private long played;

    Deck(List<Track> tracks, int bytesPerWrite) throws IOException {
        this.tracks = tracks;
        int longest = tracks.stream()
                .mapToInt(track -> track.tape.longestFrame())
                .max()
                .orElseThrow();
        mostPerWrite = Math.max(1, bytesPerWrite / longest);
        buffer = ByteBuffer.allocateDirect(mostPerWrite * longest);
        for (Track track : tracks) {
            track.frames.take(track.tape.header());
        }
    }

    Deck(List<Track> tracks) throws IOException {
        this(tracks, BYTES_PER_WRITE);
    }

    /** Of each tape, in all runs so far. */
    long played() {
        return played;
    }

    /** @param progress hears about once a second how many events have gone out */
    Load.Sent play(Pace pace, LongConsumer progress) throws IOException {
        long each = pace.events();
        double gapNs = pace.gapNs();
        long limitNs = pace.limit().toNanos();
        long startNs = System.nanoTime();
        long sent = 0;
        long bytes = 0;
        long elapsedNs = 0;
        for (long seconds = 1; sent < each && elapsedNs < limitNs; elapsedNs = System.nanoTime() - startNs) {
            long due = gapNs == 0 ? each : Math.min(each, (long) (elapsedNs / gapNs) + 1);
            int count = (int) Math.min(mostPerWrite, due - sent);
            long firstDueNs = gapNs == 0 ? elapsedNs : (long) (sent * gapNs);
            if (count == 0) {
                LockSupport.parkNanos(firstDueNs - elapsedNs);
            } else {
                bytes += playRound(count, EpochClock.toEpochNs(startNs + firstDueNs), gapNs);
                sent += count;
            }
            if (elapsedNs >= seconds * SECOND_NS) {
                seconds++;
                progress.accept(sent * tracks.size());
            }
        }
        return new Load.Sent(sent * tracks.size(), bytes, Math.max(pace.length().toNanos(), elapsedNs));
    }

    private long playRound(int count, long firstDueEpochNs, double gapNs) throws IOException {
        long bytes = 0;
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            track.tape.play(played, count, firstDueEpochNs, gapNs, buffer.clear());
            bytes += buffer.position();
            track.frames.take(buffer.flip());
        }
        played += count;
        return bytes;
    }
}
