package org.mapwright.workbench.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.ide.views.Views;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Icons;

/** The buttons and menu items that answer the suggestion in the selected row. */
final class SuggestionTools {
  private static final List<Answer> ANSWERS =
      List.of(
          new Answer("Accept", "ok", Views::acceptSuggestion),
          new Answer("Pin", "key", Views::pinSuggestion),
          new Answer("Reject", "remove", Views::rejectSuggestion));

  private record Answer(String verb, String icon, BiFunction<Views, FieldAddress, Change> edit) {}

  private final Supplier<Optional<MappingLines.Field>> selection;
  private final Consumer<Function<Views, Change>> edits;
  private final List<Button> buttons = new ArrayList<>();

  SuggestionTools(
      Composite tools,
      Supplier<Optional<MappingLines.Field>> selection,
      Consumer<Function<Views, Change>> edits) {
    this.selection = selection;
    this.edits = edits;
    for (Answer answer : ANSWERS) {
      buttons.add(Banner.button(tools, answer.verb, answer.icon, () -> give(answer.edit)));
    }
  }

  private Optional<FieldAddress> suggested() {
    return selection
        .get()
        .filter(field -> field.editable() && field.suggestion() != null)
        .map(field -> field.row().address());
  }

  private void give(BiFunction<Views, FieldAddress, Change> answer) {
    suggested().ifPresent(field -> edits.accept(views -> answer.apply(views, field)));
  }

  void follow() {
    buttons.forEach(button -> button.setEnabled(suggested().isPresent()));
  }

  void fill(IMenuManager menu) {
    if (suggested().isPresent()) {
      for (Answer answer : ANSWERS) {
        menu.add(
            Icons.action(answer.verb + " the Suggestion", answer.icon, () -> give(answer.edit)));
      }
      menu.add(
          Icons.action("Accept All of This Section", "ok", () -> give(Views::acceptSuggestions)));
      menu.add(new Separator());
    }
  }
}
