package org.mapwright.workbench.tables;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.views.Choices;
import org.mapwright.language.ide.views.MappingTable;
import org.mapwright.language.ide.views.RuleCall;
import org.mapwright.workbench.widgets.Form;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.LineTree;
import org.mapwright.workbench.widgets.Tone;

/** Chooses a rule for a field, with an argument for each parameter and a reaction to each flag. */
final class RuleDialog extends TitleAreaDialog {
  private final MappingTable.Row field;
  private final Choices choices;
  private final BiConsumer<RuleCall, RuleDialog> accept;
  private final List<Combo> arguments = new ArrayList<>();
  private final Map<String, Combo> reactions = new LinkedHashMap<>();
  private Choices.@Nullable Option rule;

  /** {@code accept} closes the dialog, or shows in it why the call cannot be written. */
  RuleDialog(
      Shell parent,
      MappingTable.Row field,
      Choices choices,
      BiConsumer<RuleCall, RuleDialog> accept) {
    super(parent);
    this.field = field;
    this.choices = choices;
    this.accept = accept;
    setHelpAvailable(false);
    setTitleImage(Icons.image("banner"));
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Call a Rule");
    setTitle(field.address().field() + ": " + field.type());
    setMessage("Choose a rule, give it its values, and say what happens when it raises a flag.");
    Composite area = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).applyTo(area);
    GridDataFactory.fillDefaults().grab(true, true).hint(860, 380).applyTo(area);
    Composite left = new Composite(area, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(left);
    GridDataFactory.fillDefaults().grab(false, true).hint(250, 300).applyTo(left);
    Text filter =
        WidgetFactory.text(SWT.SEARCH)
            .message("Find a rule")
            .layoutData(new GridData(GridData.FILL_HORIZONTAL))
            .create(left);
    LineTree rules = new LineTree(left, target -> {});
    Form form = new Form(area);
    rules.onSelect(target -> show((Choices.Option) target, form));
    filter.addListener(SWT.Modify, event -> list(rules, filter.getText()));
    list(rules, "");
    RuleCall call = field.call();
    Stream.of(rules.control().getItems())
        .filter(item -> call == null || item.getText().equals(call.rule()))
        .findFirst()
        .ifPresent(
            item -> {
              rules.control().setSelection(item);
              show((Choices.Option) requireNonNull(((Line) item.getData()).target()), form);
            });
    return area;
  }

  private void list(LineTree rules, String letters) {
    rules.show(
        choices.rules().stream()
            .filter(
                option ->
                    option
                        .name()
                        .toLowerCase(Locale.ROOT)
                        .contains(letters.toLowerCase(Locale.ROOT)))
            .map(
                option ->
                    Line.of(option.fits() ? "rule" : "function", option.name())
                        .toned(0, option.fits() ? Tone.PLAIN : Tone.QUIET)
                        .to(option))
            .toList(),
        0);
  }

  private void show(Choices.Option chosen, Form form) {
    rule = chosen;
    RuleCall before =
        Optional.ofNullable(field.call())
            .filter(call -> call.rule().equals(chosen.name()))
            .orElse(new RuleCall("", List.of(), Map.of()));
    form.clear();
    arguments.clear();
    reactions.clear();
    form.heading(chosen.name() + chosen.detail());
    if (!chosen.documentation().isEmpty()) {
      form.note(chosen.documentation());
    }
    for (Choices.Option parameter : chosen.parameters()) {
      Combo value =
          form.combo(
              parameter.name() + ": " + parameter.detail(),
              choices.values().stream().map(Choices.Option::spelling).toList(),
              SWT.DROP_DOWN);
      value.setText(
          arguments.size() < before.arguments().size()
              ? before.arguments().get(arguments.size())
              : "");
      arguments.add(value);
    }
    if (!chosen.flags().isEmpty()) {
      form.heading("When it raises");
    }
    for (String flag : chosen.flags()) {
      Combo response = form.combo(flag, List.of(), SWT.DROP_DOWN);
      response.setText(before.reactions().getOrDefault(flag, ""));
      reactions.put(flag, response);
    }
    arguments.forEach(argument -> argument.addListener(SWT.Modify, event -> offerResponses()));
    offerResponses();
    form.control().layout(true);
    setErrorMessage(null);
  }

  /**
   * An event usually reports the values that the rule was given, so they are offered as its own.
   */
  private void offerResponses() {
    String[] responses = choices.responses().stream().map(this::spell).toArray(String[]::new);
    for (Combo reaction : reactions.values()) {
      String typed = reaction.getText();
      reaction.setItems(responses);
      reaction.setText(typed);
    }
  }

  private String spell(Choices.Option response) {
    List<Choices.Option> parameters = response.parameters();
    return response.spelling()
        + (parameters.isEmpty()
            ? ""
            : IntStream.range(0, parameters.size())
                .mapToObj(
                    i ->
                        i < arguments.size() && !arguments.get(i).getText().isBlank()
                            ? arguments.get(i).getText()
                            : parameters.get(i).spelling())
                .collect(Collectors.joining(", ", "(", ")")));
  }

  @Override
  protected void okPressed() {
    if (rule != null) {
      Map<String, String> responses = new LinkedHashMap<>();
      reactions.forEach((flag, response) -> responses.put(flag, response.getText()));
      accept.accept(
          new RuleCall(rule.name(), arguments.stream().map(Combo::getText).toList(), responses),
          this);
    }
  }

  @Override
  public void setErrorMessage(@Nullable String message) {
    if (getShell() != null && !getShell().isDisposed()) {
      super.setErrorMessage(message);
    }
  }
}
