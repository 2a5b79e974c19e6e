package org.mapwright.language.ide.views;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Finding;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.MappingStatus;

/** The fields of one object: a section for each of its deliveries, then for each of its exports. */
public record MappingTable(Address object, List<MappingTable.Part> sections) {
  /**
   * The fields that one delivery or export has to fill. An object that nothing exports has a
   * section of its external fields all the same, which cannot be edited.
   *
   * @param external whether these are external fields, and not target fields
   * @param editable false too while the declaration has a syntax error
   */
  public record Part(String title, boolean external, boolean editable, Span span, List<Row> rows) {}

  /**
   * One field.
   *
   * @param declaration the field's name where it is declared
   * @param assignment null while the field is open; then the expression and note are empty
   * @param expression as it is written
   * @param call the expression's parts, if all of it is a plain call
   * @param findings those within the assignment
   */
  public record Row(
      FieldAddress address,
      String type,
      boolean key,
      String documentation,
      Span declaration,
      @Nullable Span assignment,
      String expression,
      @Nullable RuleCall call,
      MappingStatus status,
      String note,
      List<Finding> findings) {}
}
