package org.mapwright.language.ide.assist;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.assist.Candidate.Rank;
import org.mapwright.language.ide.live.Link;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Likeness;
import org.mapwright.language.scoping.Names;
import org.mapwright.language.types.Type;
import org.mapwright.model.Assignment;
import org.mapwright.model.Builtin;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Expectation;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Let;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Named;
import org.mapwright.model.Reaction;
import org.mapwright.model.Reference;
import org.mapwright.model.Routine;
import org.mapwright.model.UserResponse;
import org.mapwright.model.View;

/** The names in the scope of one link, each with its rank and the text to insert. */
final class NameCandidates {
  private final Link link;
  private final EObject owner;
  private final Caret caret;
  private final Wanted wanted;

  /** What the other assignments or reactions of this place have dealt with. */
  private final Set<EObject> taken = new HashSet<>();

  NameCandidates(Link link, Caret caret) {
    this.link = link;
    this.owner = link.owner();
    this.caret = caret;
    this.wanted = Wanted.at(owner);
    if (isChecklist()) {
      for (EObject sibling : owner.eContainer().eContents()) {
        if (sibling.eClass() == owner.eClass() && sibling != owner) {
          taken.add((EObject) sibling.eGet(link.reference()));
        }
      }
    }
  }

  private boolean isChecklist() {
    return owner instanceof Assignment || owner instanceof Reaction;
  }

  List<Candidate> all() {
    List<Candidate> all = new ArrayList<>();
    for (Expression allowed : wanted.allowed()) {
      String text = Models.text(allowed);
      all.add(new Candidate(Rank.WANTED, text, Role.CONSTANT, "allowed value", "", text));
    }
    Names scope = link.scope();
    for (String name : scope.all()) {
      Named element = (Named) requireNonNull(scope.find(name));
      if (isUsable(element) && Likeness.of(name, caret.typed()) != Likeness.NONE) {
        all.add(
            new Candidate(
                rank(element),
                name,
                Role.of(element),
                Descriptions.detail(element),
                Models.documentation(element),
                Descriptions.spelling(element) + suffix(element)));
      }
    }
    return all;
  }

  private boolean isUsable(Named element) {
    if (element instanceof Builtin) {
      BusinessObject object = Models.around(BusinessObject.class, owner);
      Export export = Models.around(Export.class, owner);
      return object != null
          ? !Models.isRoot(object)
          : export != null
              && export.eContainer() instanceof Export
              && element.getName().equals("parent");
    }
    if (element instanceof Routine && Models.around(View.class, owner) != null) {
      return element instanceof LibraryFunction function && function.getSql() != null;
    }
    if (element instanceof LibraryFunction function) {
      return !function.isAnalytic();
    }
    return !(owner instanceof Reference && element == Models.around(Let.class, owner));
  }

  private Rank rank(Named element) {
    if (isChecklist()) {
      return taken.contains(element) ? Rank.UNLIKELY : Rank.WANTED;
    }
    Type type = Descriptions.type(element);
    if (wanted.type() == Type.UNKNOWN || type == Type.UNKNOWN) {
      return element instanceof LibraryFunction ? Rank.FUNCTION : Rank.NAME;
    }
    if (!wanted.takes(type)) {
      return Rank.UNLIKELY;
    }
    if (element instanceof Routine) {
      return element instanceof LibraryFunction ? Rank.NAME : Rank.FITTING_RULE;
    }
    return Likeness.same(element.getName(), wanted.name()) ? Rank.WANTED : Rank.FITTING_VALUE;
  }

  /** What is always typed after such a name, unless it is there already. */
  private String suffix(Named element) {
    String following = caret.rest().stripLeading();
    if (owner instanceof Assignment) {
      return following.startsWith("=") ? "" : " = ";
    }
    if (following.startsWith("(")) {
      return "";
    }
    if (owner instanceof UserResponse) {
      return Descriptions.parameters(element).isEmpty() ? "" : arguments(element);
    }
    return owner instanceof Call ? arguments(element) + reactions(element) : "";
  }

  private static String arguments(Named called) {
    return Descriptions.parameters(called).stream()
        .map(parameter -> Snippet.field(Descriptions.spelling(parameter)))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private String reactions(Named routine) {
    if (Models.around(Expectation.class, owner) != null
        || Models.around(View.class, owner) != null) {
      return "";
    }
    return Descriptions.flags(routine).stream()
        .map(flag -> " on " + Words.spell(flag) + " " + Snippet.field("rejects root"))
        .collect(Collectors.joining());
  }
}
