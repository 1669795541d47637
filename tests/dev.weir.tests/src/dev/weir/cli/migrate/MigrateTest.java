package dev.weir.cli.migrate;

import static dev.weir.cli.Cli.weir;
import static dev.weir.project.TestFiles.write;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrateTest {
    private static final Path FRAUD = Checkout.resource("migrate/fraud");
    private static final String RULES = "create schema Tick(n int);\n@name('out') select n from Tick;\n";

    @TempDir
    Path folder;

    private Cli migrate(String settings, String rules) {
        write(folder, "old/esper.xml", "<esper-configuration>\n" + settings + "\n</esper-configuration>");
        write(folder, "old/rules.epl", rules);
        return weir("migrate", folder.resolve("old"));
    }

    private Path made(String file) {
        return folder.resolve("old-weir").resolve(file);
    }

    /** The rows are those of Esper 9.0.0, given the same configuration, modules and events. */
    @Test
    void anApplicationBecomesAProjectWithEspersRows() {
        Path project = folder.resolve("fraud");
        Path logins = write(folder, "logins.csv", "account,ok\nann,false\nbob,true\n");
        Path payments = write(folder, "payments.csv", "account,amount\nann,200\nann,20\nbob,500\n");
        Path rows = write(folder, "rows.csv", "stream,account,score,desk\ninsert,ann,4,Ann's\nremove,ann,4,Ann's\n");

        Cli migration = weir("migrate", FRAUD, "--to", project);

        assertThat(migration.out()).isEmpty();
        assertThat(migration.err()).contains("Nothing needs a person");
        assertThat(project.resolve("rules/alerts.epl")).content().startsWith("""
                module alerts;
                uses project;
                uses shop.streams;

                /* Pays after a failed login. */
                @Name('alert')
                select irstream l.account as account, com.shop.Scores.of(l.amount) as score, desk
                """);
        assertThat(project.resolve("fraud.epn")).content().contains("emits Payment, Visit, Login");
        assertThat(project.resolve("src/com/shop/Limits.java")).exists();
        assertThat(project.resolve("src/com/shop/Unused.java")).doesNotExist();
        for (String module : new String[] {"main.epl", "rules/alerts.epl"}) {
            assertThat(weir(
                                    "run",
                                    project.resolve(module),
                                    "--input",
                                    "Login=" + logins,
                                    "--input",
                                    "Payment=" + payments,
                                    "--expect",
                                    rows)
                            .out())
                    .isEqualToIgnoringNewLines("2 matched, 0 missing, 0 unexpected");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <compiler><expression integer-division="true" udf-cache="false"/></compiler> | In Weir, '/' gives a double.
            <engine-settings><defaults><expression time-zone="CET"/></defaults></engine-settings> | A server's rules use UTC.
            <common><time-source><time-unit value="microseconds"/></time-source></common> | Weir's clock counts milliseconds.
            <plugin-view namespace="my" name="trend" forge-class="a.B"/> | <plugin-view> 'trend' is not carried over. Rewrite it as an EventWindow
            <plugin-aggregation-function name="p99" forge-class="a.B"/> | Rewrite it as an AggregateFunction
            <event-type name="Doc"><xml-dom><xpath-property property-name="n" type="number"/></xml-dom></event-type> | 'Doc' is XML
            <event-type name="Packed"><avro/></event-type> | 'Packed' is Avro
            <common><novelty/></common> | <novelty> is not carried over. Check whether the rules depend on it.
            """)
    void aSettingThatNeedsAPersonIsListedWithItsLine(String setting, String advice) {
        Cli migration = migrate(setting, RULES);

        assertThat(migration.status()).isZero();
        assertThat(migration.lines()).singleElement().asString().contains("esper.xml:2: ", advice);
        assertThat(made("MIGRATION.txt")).content().isEqualToIgnoringNewLines(migration.out());
    }

    @Test
    void errorsPrioritiesAndJavaThatCallsEsperAreListed() {
        write(folder, "old/Main.java", """
                import com.espertech.esper.runtime.client.UpdateListener;
                class Main { String rule = "select * from Tick"; }
                """);

        Cli migration = migrate("", RULES + "@Drop select * from Tick;\nselect p99(n) from Tick;");

        assertThat(migration.status()).isEqualTo(1);
        assertThat(migration.lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("rules.epl:3: Weir heeds @Priority and @Drop"),
                        line -> assertThat(line).contains("Main.java:1: Main uses Esper's API", "POJO"),
                        line -> assertThat(line).contains("Main.java:2: Main has rules in strings"),
                        line -> assertThat(line).contains("rules.epl:6:8: error UNKNOWN_FUNCTION"));
    }

    @Test
    void aDatabaseBecomesAnAdapterWithoutItsPassword() {
        Cli migration = migrate("""
                <database-reference name="shop">
                  <drivermanager-connection url="jdbc:h2:mem:shop" user="weir" password="hunter2"/>
                </database-reference>
                <database-reference name="crm">
                  <drivermanager-connection url="jdbc:h2:mem:crm;password=hunter2"/>
                </database-reference>""", RULES + "select name from Tick, sql:shop['select name from t where n = ${n}'];");

        assertThat(migration.status()).as(migration.out()).isZero();
        assertThat(migration.out()).contains("Set SHOP_PASSWORD", "Set CRM_URL").doesNotContain("hunter2");
        assertThat(made("old-weir.epn"))
                .content()
                .contains(
                        "adapter shop: jdbc(url = \"jdbc:h2:mem:shop\", user = \"weir\", password = \"${SHOP_PASSWORD}\")")
                .doesNotContain("hunter2");
    }

    @Test
    void aConfigurationsTextStaysText() {
        migrate("<variable name='v' type='string' initialization-value=\"a'; select 1&#10;\\\"/>", RULES);

        assertThat(weir("run", made("project.epl"), "-e", "select v from pattern [timer:interval(1)]", "--until", "+1s")
                        .out())
                .contains("{\"v\":\"a'; select 1\\n\\\\\"}");
    }

    @Test
    void modulesThatFeedEachOtherMakeNoCycleOfUses() {
        write(folder, "old/back.epl", "insert into Tick select n - 1 as n from Seen(n > 0);");

        Cli migration = migrate(
                "<event-type name='Tick'><java-util-map><map-property name='n' class='int'/></java-util-map></event-type>",
                "insert into Seen select n from Tick; select * from Seen;");

        assertThat(migration.status()).as(migration.out()).isZero();
    }

    @Test
    void aConfigurationSavedAsUtf16IsFound() throws IOException {
        write(folder, "old/rules.epl", "select n from Tick;\r\n");
        Files.writeString(folder.resolve("old/esper.xml"), """
                <?xml version="1.0" encoding="UTF-16"?>
                <esper-configuration><event-type name="Tick"><objectarray>
                <objectarray-property name="n" class="java.lang.Integer[]"/>
                </objectarray></event-type></esper-configuration>""", UTF_16);

        assertThat(weir("migrate", folder.resolve("old")).status()).isZero();
        assertThat(made("project.epl")).content().contains("create schema Tick(n int[]);");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <esper-configuration><common></esper-configuration>                 | esper.xml:1: this XML cannot be read.
            <!DOCTYPE a [<!ENTITY b "c">]><esper-configuration/>                | It has a DOCTYPE. Remove that
            <esper-configuration><variable type="int"/></esper-configuration>   | esper.xml:1: <variable> has no 'name'.
            <beans><esper-configuration/></beans>                               | this starts with <beans>
            """)
    void aBadConfigurationStopsItBeforeAnythingIsWritten(String xml, String message) {
        write(folder, "old/esper.xml", xml);
        write(folder, "old/rules.epl", RULES);

        Cli migration = weir("migrate", folder.resolve("old"));

        assertThat(migration.status()).isEqualTo(1);
        assertThat(migration.err()).contains(message);
        assertThat(made("")).doesNotExist();
    }

    @Test
    void itOverwritesNothingAndGuessesNoConfiguration() {
        assertThat(weir("migrate", folder).err()).contains("there is no .epl file");
        migrate("", RULES);
        assertThat(weir("migrate", folder.resolve("old")).err()).contains("already exists");

        write(folder, "old/other.xml", "<esper-configuration/>");
        assertThat(weir("migrate", folder.resolve("old"), "--to", folder.resolve("new"))
                        .err())
                .contains("Choose one with --config.");
    }
}
