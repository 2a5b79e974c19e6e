package org.mapwright.language.ide.assist;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.navigation.Occurrence;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.Constant;
import org.mapwright.model.Event;
import org.mapwright.model.ExternalField;
import org.mapwright.model.FileColumn;
import org.mapwright.model.Let;
import org.mapwright.model.Named;
import org.mapwright.model.Parameter;
import org.mapwright.model.TargetField;
import org.mapwright.model.ValueSet;

/**
 * What a hover shows.
 *
 * @param span the name that is described
 * @param declaration one line of code
 * @param place such as "external field in Customer"
 * @param documentation plain text, with code in backticks; may be empty
 */
public record Description(Span span, String declaration, String place, String documentation) {
  public static Description of(Occurrence name) {
    Named element = name.target();
    String owner = Descriptions.owner(element);
    return new Description(
        name.span(),
        declaration(element),
        Role.of(element).words() + (owner.isEmpty() ? "" : " in " + owner),
        Stream.concat(Stream.of(Models.documentation(element)), facts(element).stream())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("\n\n")));
  }

  private static String declaration(Named element) {
    if (element instanceof Constant
        || element instanceof Parameter
        || element instanceof FileColumn
        || element instanceof TargetField
        || element instanceof ExternalField) {
      return Models.text(element);
    }
    String detail = Descriptions.detail(element);
    if (detail.isEmpty() || detail.startsWith("(")) {
      return element.getName() + detail;
    }
    return element.getName() + (Descriptions.typeText(element).isEmpty() ? " " : ": ") + detail;
  }

  private static List<String> facts(Named element) {
    if (element instanceof Event event) {
      return event.getMessages().stream()
          .map(message -> message.getLanguage() + ": " + message.getText())
          .toList();
    }
    if (element instanceof ValueSet set) {
      return set.getColumns().stream().map(Models::text).toList();
    }
    return element instanceof Let let ? List.of("= " + Models.text(let.getValue())) : List.of();
  }
}
