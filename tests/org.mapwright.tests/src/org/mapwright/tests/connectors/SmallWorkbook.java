package org.mapwright.tests.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes workbooks. Styles: 1 date, 2 date and time, 3 five digits, 4 time, 5 a unit in quotes. */
record SmallWorkbook(boolean from1904, String prolog, String strings) {
  static final SmallWorkbook PLAIN = new SmallWorkbook(false, "", "");

  private static final String STYLES =
      """
      <styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd\\.mm\\.yyyy hh:mm"/>
      <numFmt numFmtId="165" formatCode="00000"/>
      <numFmt numFmtId="166" formatCode="[Red]0.0 &quot;days&quot;"/></numFmts>
      <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/>
      <xf numFmtId="21"/><xf numFmtId="166"/></cellXfs></styleSheet>
      """;

  /** A row of text cells, or of cells given as XML. */
  static String line(int number, String... cells) {
    return Stream.of(cells)
        .map(
            cell ->
                cell.startsWith("<") ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
        .collect(Collectors.joining("", "<row r='" + number + "'>", "</row>"));
  }

  /** The sheets are named S0, S1 and so on. */
  Path write(Path path, String... sheets) throws IOException {
    StringBuilder tabs = new StringBuilder();
    StringBuilder links =
        new StringBuilder(link("styles", "styles") + link("sharedStrings", "sst"));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
      for (int i = 0; i < sheets.length; i++) {
        tabs.append("<sheet name='S" + i + "' r:id='s" + i + "'/>");
        links.append(link("worksheet", "s" + i));
        put(
            zip,
            "xl/s" + i + ".xml",
            prolog + "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>");
      }
      put(
          zip,
          "_rels/.rels",
          "<Relationships>" + link("officeDocument", "xl/workbook") + "</Relationships>");
      put(zip, "xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
      put(
          zip,
          "xl/workbook.xml",
          "<workbook xmlns:r='urn:r'><workbookPr date1904='"
              + from1904
              + "'/><sheets>"
              + tabs
              + "</sheets></workbook>");
      put(zip, "xl/styles.xml", STYLES);
      put(zip, "xl/sst.xml", "<sst>" + strings + "</sst>");
    }
    return path;
  }

  private static String link(String type, String part) {
    return "<Relationship Id='" + part + "' Type='urn:r/" + type + "' Target='" + part + ".xml'/>";
  }

  private static void put(ZipOutputStream zip, String name, String xml) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(xml.getBytes(UTF_8));
  }
}
