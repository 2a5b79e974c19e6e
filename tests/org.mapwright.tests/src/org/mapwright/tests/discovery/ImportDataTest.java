package org.mapwright.tests.discovery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.text.MapText;
import org.mapwright.project.Import;
import org.mapwright.runtime.value.DataType;

class ImportDataTest extends Imported {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          00417 | 000 | 12 > text(5)
          9007199254740993 | -5 > integer
          12345678901234567890123 > text(23)
          +4930123 | +441234 > text(8)
          12E3 | 15E2 > text(4)
          19.995 | 1.5 | > decimal(5, 3)?
          1.234,56- | 7,00 > decimal(6, 2) sapGerFloat
          1,234.5 | 3 > decimal(5, 1) #,##0.00
          1,234 | 2,500 > text(5)
          1.234 | 2.500 > text(5)
          1753-01-01 | 9999-12-31 > date
          2024-03-31 02:30 | 2024-04-01 > timestamp
          31.01.2024 | 00000000 > date? sapGerDate
          01/02/2024 | 13/02/2024 > date dd/MM/yyyy
          01/02/2024 | 02/13/2024 > date MM/dd/yyyy
          01/02/2024 | 02/01/2024 > text(10)
          20240101 | 20240102 > integer
          TRUE | false > boolean
          NO | NO > text(2)
          12 | 12x > text(3)
          """)
  void cellsGiveTheTypeThatLosesNothingAndGuessesNothing(String cells, String type) {
    String rows =
        Stream.of(cells.split("\\|", -1))
            .map(cell -> "x;" + cell.strip() + "\n")
            .collect(Collectors.joining());
    assertEquals(List.of("t: k text(1); v " + type), tables(write("t.csv", "k;v\n" + rows)));
  }

  @Test
  void theFileTellsItsDecimalMark() {
    assertEquals(
        List.of("a: x decimal(5, 3); y text(1)"), tables(write("a.csv", "x,y\n19.995,z\n")));
    assertEquals(
        List.of("b: x decimal(5, 3); y decimal(2, 1)"),
        tables(write("b.csv", "x;y\n19.995;1.5\n")));
    assertHas(map(0, write("c.csv", "x;y\n19.995;z\n")), "Ambiguous", "x: text(6)");
  }

  @Test
  void digitsThatJsonCallsTextStayText() {
    assertEquals(
        List.of("a: zip text(5); n integer; day date"),
        tables(write("a.jsonl", "{\"zip\":\"10115\",\"n\":1,\"day\":\"2024-01-31\"}\n")));
  }

  /** Delivers all columns of the only imported table as text, and returns the rows. */
  private List<String> delivered(String table, String... columns) throws IOException {
    List<Integer> numbers = IntStream.range(0, columns.length).boxed().toList();
    write(
        "project/job.mw",
        "target map Target { structure shown { %s } }\njob J { run Old input \"../in\" deliver shown from %s { %s } }"
            .formatted(
                numbers.stream().map(i -> "f" + i + ": text?").collect(Collectors.joining(" ")),
                table,
                numbers.stream()
                    .map(i -> "f" + i + " = toText(" + columns[i] + ")")
                    .collect(Collectors.joining(" "))));
    command("run", folder.resolve("project")).exits(0);
    return Files.readAllLines(folder.resolve("project/out/shown.csv")).stream().skip(1).toList();
  }

  @Test
  void aRunReadsAFileByItsImportedTableWhateverItsHeader() throws IOException {
    write("in/odd $.csv", "Report\n\n\"a`b\";n;n;;\"two\nlines\"\n007;1.234,5;x;y;31.01.2024\n");
    map(0, folder.resolve("in"), "--name", "Old");
    assertEquals(
        List.of("007,1234.5,x,2024-01-31"),
        delivered("`odd _`", "`a'b`", "n", "n_2", "`two lines`"));
  }

  @Test
  void aRunReadsEbcdicRecordsByTheirCopybook() throws IOException {
    Path copybook =
        write(
            "in/ACCT.cpy",
            """
            000100 01  ACCOUNT.                                                     ACCT0001
            000200*    The account's number.
            000300     05  ACCT-NO          PIC X(3).
            000400     05  ACCT-PARTS REDEFINES ACCT-NO.
            000500         10  BANK         PIC 9.
            000600         10  FILLER       PIC XX.
            000700     05  FILLER           PIC X VALUE '. '.
            000800     05  AMOUNTS OCCURS 2 TIMES USAGE COMP-3.
            000900         10  AMT          PIC S9(3)V99.
            001000     05  RATE             PIC S9V9.
            001100     05  CNT              PIC 9(4) COMP.
            001200         88  NONE         VALUE 0.
            001300     05  FILLER           PIC X(2).
            """);
    write(
        "in/ACCT.dat",
        HexFormat.of().parseHex("f0f0f7" + "40" + "12345c" + "00001d" + "f1d5" + "0102" + "4040"));
    assertHas(
        map(0, copybook, "--name", "Old"),
        "fixed bytes width 16",
        "The account's number.",
        "NONE = 0");
    assertEquals(
        List.of("007,123.45,-0.01,-1.5,258"),
        delivered("ACCOUNT", "ACCT_NO", "AMT_1", "AMT_2", "RATE", "CNT"));
  }

  @Test
  void fieldsMoveUpAfterATableOfVaryingLength() throws IOException {
    Path copybook =
        write(
            "in/V.cpy",
            "01 V. 05 N PIC 9. 05 L PIC S9(3) COMP-3 OCCURS 2 DEPENDING ON N. 05 RATE COMP-2.");
    Path data =
        write(
            "in/V.dat",
            HexFormat.of()
                .parseHex(
                    "000d0000f0"
                        + "4118000000000000"
                        + "00110000f2001c002d"
                        + "401999999999999a"
                        + "00050000f3"));
    command("preview", data, "--copybook", copybook)
        .prints("{\"N\":0,\"L_1\":null,\"L_2\":null,\"RATE\":1.5}", "\"L_2\":-2,\"RATE\":0.1}")
        .complains("V.dat:3: the field N holds 3, and must count 0 to 2 occurrences");
    command("profile", data, "--copybook", copybook).prints("V: 2 rows");
    write("in/V.dat", HexFormat.of().parseHex("000f0000f1007c" + "c118000000000000"));
    assertHas(map(0, copybook, "--name", "Old"), "occurs 2 at 2 width 2 by N");
    assertEquals(List.of("7,,-1.5"), delivered("V", "L_1", "L_2", "RATE"));
  }

  @Test
  void whatACopybookDoesNotPlaceIsNamed() {
    Path copybook =
        write(
            "v.cpy",
            """
            01 A. 05 N PIC 9. 05 L PIC X OCCURS 1 TO 3 DEPENDING ON ELSEWHERE. 05 LATER PIC X.
            01 B. 05 X PIC X. COPY OTHER.
            01 C. 05 Y PIC 9(3.
            """);
    command("import", copybook)
        .complains("the place of LATER varies", "record B: line 2", "9(3 is no picture");
    assertHas(map(1, copybook), "L_3: text(1)? at 4");
  }

  private static final String SCHEMA =
      """
      <schema xmlns="http://www.w3.org/2001/XMLSchema" xmlns:s="urn:s" targetNamespace="urn:s">
        <include schemaLocation="types.xsd"/>
        <element name="batch"><complexType><sequence>
          <element name="day" type="date"/>
          <element name="items"><complexType><sequence>
            <element name="item" type="s:Item" maxOccurs="unbounded"/>
          </sequence></complexType></element>
        </sequence></complexType></element>
        <complexType name="Base"><attribute name="id" type="s:Code" use="required"/></complexType>
        <complexType name="Item"><complexContent><extension base="s:Base"><sequence>
          <element name="price"><annotation><documentation>With tax</documentation></annotation>
            <complexType><simpleContent><extension base="decimal"><attribute name="ccy" type="s:Code"/></extension></simpleContent></complexType>
          </element>
          <choice><element name="a" type="int"/><element name="part" type="s:Item"/></choice>
        </sequence></extension></complexContent></complexType>
      </schema>
      """;

  @Test
  void aRunReadsADocumentByItsSchema() throws IOException {
    write(
        "in/types.xsd",
        """
        <x:schema xmlns:x="http://www.w3.org/2001/XMLSchema">
          <x:simpleType name="Code"><x:restriction base="x:string"><x:maxLength value="3"/></x:restriction></x:simpleType>
        </x:schema>
        """);
    Path schema = write("in/batch.xsd", SCHEMA);
    write(
        "in/batch.xml",
        "<batch xmlns='urn:s'><day>2024-01-31</day><items><item id='007'><price ccy='EUR'>1.50</price><a>4</a></item></items></batch>");
    assertEquals(
        List.of(
            "batch: row_id integer; day date",
            "item: row_id integer; parent_id integer; id text(3); price decimal; price_ccy text(3)?; a integer(10)?"),
        tables(schema));
    command("import", schema).complains("/batch/items/item/part is left out");
    assertHas(
        map(0, schema, "--as", "proposal"),
        "parent_id: integer within batch",
        "With tax",
        "child Item");
    map(0, schema, "--as", "source", "--name", "Old");
    assertEquals(
        List.of("1,007,1.50,EUR,4"),
        delivered("item", "parent_id", "id", "price", "price_ccy", "a"));
  }

  @Test
  void aSchemaWithMillionsOfPathsGivesThoseNearItsRootAndNamesTheRest() {
    String types =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    "<complexType name='T%d'><sequence><element name='v' type='int'/><element name='a' type='s:T%2$d'/><element name='b' type='s:T%2$d'/></sequence></complexType>"
                        .formatted(i, i + 1))
            .collect(Collectors.joining());
    Path schema =
        write(
            "tree.xsd",
            SCHEMA.lines().findFirst().orElseThrow()
                + "<element name='r' type='s:T0'/>"
                + types
                + "</schema>");
    Inventory inventory = Discovery.of(schema.toString());
    assertTrue(inventory.tables().get(0).column("a_b_v").isPresent());
    assertHas(inventory.notices().toString(), "not read: ", "/r/a/a/a/a", "more than 50000 fields");
  }

  @Test
  void aSchemaResolvesNoExternalEntity() {
    Path secret = write("secret.txt", "sesame");
    Path schema =
        write(
            "e.xsd",
            """
            <!DOCTYPE schema [<!ENTITY e SYSTEM "%s">]>
            <schema xmlns="http://www.w3.org/2001/XMLSchema">
              <element name="a" type="string"><annotation><documentation>Open &e;</documentation></annotation></element>
            </schema>
            """
                .formatted(secret.toUri()));
    assertHas(map(0, schema), "/** Open. */");
    command("import", write("broken.xsd", "<schema>\n<a></schema>")).refuses("broken.xsd:2:");
  }

  @Test
  void theElementsOfADocumentKnowTheirOwners() {
    Path document = write("d.xml", "<r><o n='a'><l>1</l><l>2</l></o><o n='b'><l>3</l></o></r>");
    assertHas(
        map(0, document, "--as", "target"),
        "key row_id: integer",
        "parent_id: integer references o");
  }

  @Test
  void aDatabaseGivesItsStructuresAndItsProfile() throws SQLException {
    String url = "jdbc:duckdb:" + folder.resolve("shop.duckdb");
    try (DatabaseSession session = DatabaseSession.open(url);
        Statement statement = session.connection().createStatement()) {
      statement.execute(
          """
          CREATE TABLE a_b (id INTEGER PRIMARY KEY, price DECIMAL(7, 2) NOT NULL, zip VARCHAR);
          CREATE TABLE axb (owner INTEGER REFERENCES a_b (id), day DATE);
          CREATE VIEW v AS SELECT id FROM a_b;
          COMMENT ON COLUMN a_b.price IS 'Net';
          INSERT INTO a_b VALUES (1, 1.25, '10115'), (2, 2.50, '');
          INSERT INTO axb VALUES (1, '2024-01-31'), (1, NULL);
          """);
    }
    assertEquals(
        List.of(
            "a_b: id integer; price decimal(7, 2); zip text?", "axb: owner integer?; day date?"),
        tables(url));
    assertEquals(List.of("v: id integer?"), tables(url, "--table", "V"));
    assertHas(map(0, url), "/** Net. */", "owner: integer? references a_b");
    assertHas(map(0, url, "--as", "source"), "table axb from \"main.axb\" in LegacyDatabase");
    command("profile", url, "--table", "a_b", "--format", "json").prints("\"blanks\": 1");
    command("profile", url)
        .exits(0)
        .prints("a_b: 2 rows", "1.25", "axb.owner  -> a_b.id  all values found");
  }

  @Test
  void aPasswordInAUrlNeverReachesTheMap() {
    DiscoveredTable table =
        DiscoveredTable.of(
            "t", List.of(DiscoveredColumn.of("a", DataType.TEXT)), new Origin.InDatabase("", "t"));
    String map =
        Import.of(Import.Side.SOURCE, List.of("jdbc:postgresql:shop?password=sesame"))
            .text(new MapText(new Inventory(List.of(table), List.of())));
    assertHas(map, "url env \"MAPWRIGHT_URL\"");
    assertFalse(map.contains("sesame"), map);
  }
}
