package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Single quotes stand for double ones here. */
class JsonTest {
    private static final EventType QUAKE = type("Quake", "place string, mag double");

    private static Read read(EventType type, String json) {
        return Read.text(type, json.replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'place':'A','mag':2.5}\n{'place':'B','mag':3}\n",
                "\uFEFF{'place':'A','mag':2.5}\r\n\r\n  {'place':'B','mag':3}",
                "{'place':'A','mag':2.5},\n{'place':'B','mag':3},\n",
                "{'place':'A','mag':2.5}{'place':'B','mag':3}",
                "{\n 'place':'A',\n 'mag':2.5\n}\n{\n 'place':'B',\n 'mag':3\n}\n",
                "[{'place':'A','mag':2.5},{'place':'B','mag':3}]",
                "// exported\n[\n {'place':'A','mag':25e-1},\n {'place':'B','mag':3,},\n]",
                "```json\n[{'place':'A','mag':2.5},\n{'place':'B','mag':3}]\n```\n",
                "{'note':'}\\'','features':[{'place':'A','mag':2.5},\n{'place':'B','mag':3}]}",
                "{'count':2,'features':[{'place':'A','mag':2.5},{'place':'B','mag':3}]}",
                "{\n'data':{'items':[{'place':'A','mag':2.5},\n{'place':'B','mag':3}]}}\n"
            })
    void everyLayoutGivesTheSameRowsWithOrWithoutASchema(String json) {
        for (EventType type : new EventType[] {QUAKE, null}) {
            Read read = read(type, json);

            assertThat(read.faults()).isEmpty();
            assertThat(read.rows()).containsExactly("{'place':'A','mag':2.5}", "{'place':'B','mag':3.0}");
        }
    }

    @Test
    void valuesAreConvertedToTheSchemasTypes() {
        EventType type = type("T", "at long, n int, code string, exact BigDecimal, tags string[], more java.util.Map");

        Read read = read(
                type,
                "{'AT':'1970-01-01T00:00:01Z','n':'12','code':1.50,'exact':0.1000000000000000001,'tags':['a'],'more':{'x':1}}");

        assertThat(read.rows())
                .containsExactly(
                        "{'at':1000,'n':12,'code':'1.50','exact':0.1000000000000000001,'tags':['a'],'more':{'x':1}}");
    }

    @Test
    void aFlatSchemaPicksValuesOutOfNestedObjects() {
        Read read = read(
                type("Quake", "id string, mag double, geometry_type string"),
                "{'features':[{'id':'q1','properties':{'mag':2,'type':'quake'},'geometry':{'type':'Point'}}]}");

        assertThat(read.rows()).containsExactly("{'id':'q1','mag':2.0,'geometry_type':'Point'}");
        assertThat(read.notes()).containsExactly("in: reading the records under 'features'.");
    }

    @Test
    void anEventWithAListOfObjectsIsNotTakenForAWrapper() {
        String orders = "{'id':1,'lines':[{'id':7}]}\n{'id':2,'lines':[{'id':8}]}\n";

        assertThat(read(type("Order", "id int"), orders).rows()).containsExactly("{'id':1}", "{'id':2}");
        assertThat(read(null, orders).rows()).startsWith("{'id':1,'lines':[{'id':7}]}");
    }

    @Test
    void severalListsNeedTheKeyToBeNamed() {
        String json = "{\"old\":[{\"mag\":1}],\"data\":{\"new\":[{\"mag\":2}]}}";

        assertThat(read(null, json).faults())
                .containsExactly(
                        "in: there are lists of records under 'old', 'data.new'. Choose one with --records KEY.");
        assertThat(Read.text(null, json, ReadOption.RECORDS, "data.new").rows()).containsExactly("{'mag':2}");
        assertThat(Read.text(QUAKE, json, ReadOption.RECORDS, "new").faults())
                .containsExactly("in: there is no list under the key 'new'.");
    }

    @Test
    void aWrappedListMayBeLargerThanAnyEventAndItsRecordsKeepTheirLines() {
        String record = "{'mag':1,'padding':['" + "x".repeat(1 << 20) + "']},\n";

        Read read = read(QUAKE, "{'count':18,'data':{'items':[\n" + record.repeat(17) + "{'mag':'big'}]}}");

        assertThat(read.rows()).hasSize(17);
        assertThat(read.faults()).containsExactly("in:19: key 'mag': 'big' is not a number.");
    }

    @Test
    void aDamagedLineCostsOnlyItself() {
        Read read =
                read(QUAKE, "{'place':'A','ma\n{'place':'B','mag':'big'}\n{'mag':1,'mag':2}\n[3]\n{'mag':4}\n{'x':1}");

        assertThat(read.rows()).containsExactly("{'place':null,'mag':4.0}");
        assertThat(read.faults())
                .containsExactly(
                        "in:1: the JSON is cut short.",
                        "in:2: key 'mag': 'big' is not a number.",
                        "in:3: bad JSON at character 10. The key 'mag' occurs twice.",
                        "in:4: an event must be an object such as {\"name\": 1}, not '3'.",
                        "in:6: none of the names 'x' is a property of Quake, which has place, mag.");
    }

    @Test
    void aDamagedDocumentStopsAtItsLine() {
        Read read = read(QUAKE, "[\n{'mag':1},\n{'mag' 2},\n{'mag':3}]");

        assertThat(read.rows()).hasSize(1);
        assertThat(read.faults()).singleElement().asString().startsWith("in:3: bad JSON at character 8.");
    }

    @Test
    void aKeyThatNoRecordHasIsNoted() {
        assertThat(read(QUAKE, "{'place':'A','magnitude':2}").notes())
                .containsExactly("in: no record has a key for mag of Quake, so it is null.");
    }

    @Test
    void limitsAreRefusedAtOnce() {
        assertThat(read(QUAKE, "{'place':" + "[".repeat(100_000)).faults().getFirst())
                .contains("nests more than 64 levels");
        assertThat(read(QUAKE, "[{'place':'" + "x".repeat(Limits.MAX_EVENT_SIZE + 1) + "'}]")
                        .faults()
                        .getFirst())
                .contains("larger than the limit of 16 MiB");
        assertThat(read(type("T", "n BigInteger"), "{'n':1e999999999}").faults().getFirst())
                .contains("does not fit");
    }
}
