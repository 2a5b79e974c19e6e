package org.mapwright.language.ide.views;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.assist.Wanted;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.scoping.Names;
import org.mapwright.language.types.Type;
import org.mapwright.model.Event;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Named;
import org.mapwright.model.Routine;
import org.mapwright.model.TypedValue;
import org.mapwright.model.ViewColumn;

/**
 * What a form offers for one field. In each list, those of the field's type come first.
 *
 * @param responses what can react to a flag: the map's events, the severities, and ignore
 */
public record Choices(
    List<Choices.Option> values, List<Choices.Option> rules, List<Choices.Option> responses) {
  /**
   * A value, a rule or a response; or one of their parameters.
   *
   * @param spelling the name as an expression writes it
   * @param detail its type or signature
   * @param fits whether its type is the field's
   */
  public record Option(
      String name,
      String spelling,
      String detail,
      String documentation,
      boolean fits,
      List<Option> parameters,
      List<String> flags) {}

  static Choices of(Slot slot) {
    return slot.ask(
        place ->
            of(
                reference -> Analysis.of(place).scopes().at(place, reference),
                Wanted.by(slot.field())));
  }

  private static Choices of(Function<EReference, Names> scopes, Wanted wanted) {
    List<Option> responses =
        new ArrayList<>(
            options(scopes.apply(Literals.USER_RESPONSE__EVENT), Event.class::isInstance, wanted));
    for (String word :
        List.of("rejects root", "rejects child", "warning", "info", "stops run", "ignore")) {
      responses.add(new Option(word, word, "", "", false, List.of(), List.of()));
    }
    return new Choices(
        options(
            scopes.apply(Literals.REFERENCE__VALUE),
            it -> it instanceof TypedValue || it instanceof ViewColumn,
            wanted),
        options(
            scopes.apply(Literals.CALL__ROUTINE),
            it -> Descriptions.type(it) != Type.NOTHING,
            wanted),
        responses);
  }

  private static List<Option> options(Names scope, Predicate<EObject> offered, Wanted wanted) {
    return scope.all().stream()
        .map(name -> (Named) requireNonNull(scope.find(name)))
        .filter(offered)
        .map(element -> option(element, wanted))
        .sorted(Comparator.comparing(option -> !option.fits()))
        .toList();
  }

  private static Option option(Named element, Wanted wanted) {
    return new Option(
        element.getName(),
        Descriptions.spelling(element),
        Descriptions.detail(element),
        Models.documentation(element),
        wanted.takes(Descriptions.type(element)),
        Descriptions.parameters(element).stream().map(it -> option(it, wanted)).toList(),
        element instanceof Routine ? Descriptions.flags(element) : List.of());
  }
}
