package dev.weir.flink;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.connector.datagen.source.GeneratorFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.binary.BinaryStringData;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.RowType;
import org.apache.flink.table.types.utils.DataTypeUtils;

/** Flink SQL with its state on the heap. Rows go in and come out in its internal form, so that nothing is converted. */
final class SqlContender extends Contender {
    private static final DataType TICK = DataTypes.ROW(
            DataTypes.FIELD("ts", DataTypes.BIGINT()),
            DataTypes.FIELD("symbol", DataTypes.STRING()),
            DataTypes.FIELD("price", DataTypes.BIGINT()),
            DataTypes.FIELD("size", DataTypes.BIGINT()));

    private final String query;

    SqlContender(String query) {
        this.query = query;
    }

    @Override
    void build(StreamExecutionEnvironment flink, Ticks ticks) {
        InternalTypeInfo<RowData> type = InternalTypeInfo.of((RowType) TICK.getLogicalType());
        DataStream<RowData> events = flink.fromSource(
                        source(new Generator(ticks), ticks, type),
                        WatermarkStrategy.<RowData>forMonotonousTimestamps()
                                .withTimestampAssigner((row, ignored) -> row.getLong(0)),
                        "ticks")
                .setParallelism(ticks.lanes());
        StreamTableEnvironment tables = StreamTableEnvironment.create(flink);
        tables.createTemporaryView(
                "Tick",
                events,
                Schema.newBuilder()
                        .columnByMetadata("rowtime", "TIMESTAMP_LTZ(3)")
                        .watermark("rowtime", "SOURCE_WATERMARK()")
                        .build());
        Table result = tables.sqlQuery(query);
        tables.<RowData>toDataStream(
                        result,
                        DataTypeUtils.toInternalDataType(
                                result.getResolvedSchema().toSourceRowDataType()))
                .sinkTo(sink(SqlContender::hash));
    }

    private static long hash(RowData row) {
        long hash = ((BinaryStringData) row.getString(0)).getSizeInBytes();
        for (int column = 1; column < row.getArity(); column++) {
            hash = hash(hash, row.getLong(column));
        }
        return hash;
    }

    private static final class Generator implements GeneratorFunction<Long, RowData> {
        private static final long serialVersionUID = 1L;

        private final Ticks ticks;
        private transient List<StringData> symbols;
        private transient GenericRowData row;

        Generator(Ticks ticks) {
            this.ticks = ticks;
        }

        @Override
        public void open(SourceReaderContext context) {
            symbols = IntStream.range(0, Ticks.SYMBOLS)
                    .mapToObj(i -> StringData.fromString("S" + i))
                    .toList();
            row = new GenericRowData(4);
        }

        @Override
        public RowData map(Long index) {
            noteEvent(index, ticks);
            long number = ticks.number(index);
            row.setField(0, Ticks.timeMs(number));
            row.setField(1, symbols.get(Ticks.symbol(number)));
            row.setField(2, Ticks.price(number));
            row.setField(3, Ticks.size(number));
            return row;
        }
    }
}
