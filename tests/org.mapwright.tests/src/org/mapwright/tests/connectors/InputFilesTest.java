package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.connectors.Found.assertRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.connectors.FileTables;
import org.mapwright.language.Finding;
import org.mapwright.project.Project;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.Supply;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

class InputFilesTest extends WithFiles {
  private static final Place PLACE = new Place("t.mw", 1);

  private static Source.Table table(Supply supply) {
    List<Column> columns =
        List.of(
            new Column("id", DataType.TEXT, "", Column.Role.PLAIN, PLACE),
            new Column("price", DataType.DECIMAL.optional(), "", Column.Role.PLAIN, PLACE));
    return new Source.Table("order_item", "", null, null, null, columns, PLACE, supply);
  }

  private InputFiles files() {
    return new InputFiles(folder, List.of(folder), new FileTables());
  }

  private List<Path> matched(String... rivals) {
    return files().paths(table(new Supply.Matched(List.of(rivals), Layout.PLAIN)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ORDER_ITEM.CSV",
        "OrderItem.xlsx",
        "dbo.order-item.jsonl.gz",
        "01_order item.txt",
        "order_item_2024-01-31T1030.csv"
      })
  void aTableFindsTheFileThatIsCalledLikeIt(String name) throws IOException {
    for (String other :
        List.of(
            "order.csv",
            "order_item2.csv",
            "order_item_tax.csv",
            "old_order_item.csv",
            "order_item.pdf",
            "order_item_7.csv")) {
      file(other, "");
    }
    assertEquals(List.of(file(name, "")), matched("order_item_7"));
  }

  @Test
  void aMissingOrDoubtfulFileIsRefusedWithTheCandidates() throws IOException {
    file("order_items.csv", "");
    assertRefused("did you mean order_items.csv? (the folder has order_items.csv)", this::matched);
    file("order_item.csv", "");
    file("order_item (1).csv", "");
    assertRefused("could be any of order_item (1).csv, order_item.csv", this::matched);
    file("order_item.csv.gz", "");
    assertRefused(
        "would be read twice",
        () -> files().paths(table(new Supply.Named(List.of("order_item.*"), Layout.PLAIN))));
  }

  @Test
  void aFileThatTheRunNamesComesFirst() throws IOException {
    Path named = file("other.csv", "");
    InputFiles files =
        new InputFiles(folder, List.of(folder), new FileTables(), Map.of("order_item", named));
    assertEquals(
        List.of(named), files.paths(table(new Supply.Named(List.of("x.csv"), Layout.PLAIN))));
  }

  private List<Found> described() {
    return Found.in(files().open(table(new Supply.Described(".", List.of(), Map.of()))), 2);
  }

  @Test
  void descriptorsBringTheirFilesIntoOneTable() throws IOException {
    file(
        "a.xml",
        """
        <source file="a.csv"><field source="No" target="id" rexexp="/^[0-9]{3}$/"/>
        <field source="Preis" target="price" type="float" format="sapGerFloat"/></source>""");
    file(
        "b.xml",
        "<source file='b.dat'><field width='2' target='id'/><field width='4' target='price'/></source>");
    file("c.xml", "<source file='c.csv' optional='true'><field source='x' target='id'/></source>");
    file("a.csv", "No;Preis\n007;1.234,56-\n");
    file("b.dat", "ab 1.5\n");
    assertEquals(List.of(Found.row(2, "007", "-1234.56"), Found.row(1, "ab", "1.5")), described());

    file("d.xml", "<source file='a.*sv'><field source='No' target='id'/></source>");
    assertRefused("a.csv would be read twice", this::described);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <field source='a' target='ids'/>                        | 2: order_item has no column ids
          <field source='a' target='price'/>                      | 1: no field fills id
          <field source='a' target='price' type='date'/>          | 2: a date cannot fill price
          <field source='a' target='price' format='sapGerFlot'/>  | 2: sapGerFlot is no format
          <field source='a' target='price' value='x'/>            | 2: value: "x" cannot be read
          <field source='a' target='id' regexp='/(/'/>            | 2: /(/ is no regular expression
          <field source='a' target='id' typ='str'/>               | 2: Attribute 'typ' is not allowed
          <field source=“a“/>                                     | 2: Open quote is expected
          """)
  void checkFindsAMistakeInADescriptor(String field, String finding) throws IOException {
    file(
        "t.mw",
        "target map T {} source map S for T { table order_item from descriptors \".\" { id: text price: decimal? } }");
    file("a.xml", "<source file='a.csv'>\n" + field + "\n</source>");
    List<String> errors =
        Project.open(folder).check().stream()
            .filter(Finding::error)
            .map(each -> each.file() + ":" + each.line() + ": " + each.message())
            .toList();
    assertEquals(1, errors.size(), errors.toString());
    assertTrue(errors.get(0).startsWith("a.xml:" + finding), errors.get(0));
  }

  @Test
  void aFormatOfSeveralPatternsNeverGuesses() {
    Format format =
        Format.of(Kind.DATE, Format.combine(List.of("dd/MM/yyyy", "MM/dd/yyyy"), List.of("N/A")));
    assertEquals(LocalDate.of(2024, 1, 13), format.read("01/13/2024"));
    assertNull(format.read("N/A"));
    assertThrows(Failure.class, () -> format.read("01/02/2024"));
  }
}
