package dev.weir.flink.shuffle;

import dev.weir.api.Row;
import dev.weir.cluster.Bytes;
import dev.weir.cluster.RowCodec;
import java.nio.ByteBuffer;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;

/**
 * The events for one key group, as one Flink record: Flink's cost is by the record. A header has the group's key and the
 * sender's {@link Span}. Each entry has its length, a {@link Stamp}, its inlet with a bit for a removal, and the row.
 */
public final class Batch {
    public static final TypeInformation<byte[]> TYPE = PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO;

    static final int HEADER_BYTES = Integer.BYTES + 2 * Long.BYTES;

    private Batch() {}

    public static KeyedStream<byte[], Integer> shuffle(DataStream<byte[]> batches) {
        return batches.keyBy(Batch::key, Types.INT);
    }

    /** A key that Flink puts into the batch's key group. */
    public static int key(byte[] batch) {
        return Bytes.wrap(batch).getInt();
    }

    public static void addSpan(byte[] batch, Span to) {
        ByteBuffer header = Bytes.wrap(batch).position(Integer.BYTES);
        to.include(header.getLong(), header.getLong());
    }

    /** Leaves room for the header. */
    static void begin(Bytes out) {
        out.room(HEADER_BYTES).position(HEADER_BYTES);
    }

    static void addEntry(Bytes out, Stamp stamp, int inlet, boolean removal, RowCodec codec, Row row) {
        int start = out.size();
        out.room(Integer.BYTES).putInt(0);
        stamp.write(out);
        out.room(Integer.BYTES).putInt(inlet << 1 | (removal ? 1 : 0));
        codec.write(row, out);
        out.room(0).putInt(start, out.size() - start);
    }

    static byte[] finish(Bytes out, int key, Span span) {
        byte[] batch = out.take();
        Bytes.wrap(batch).putInt(key).putLong(span.firstMs()).putLong(span.lastMs());
        return batch;
    }
}
