package org.mapwright.language.checks;

import java.util.Locale;
import java.util.Optional;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Declaration;
import org.mapwright.model.Export;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.Let;
import org.mapwright.model.Library;
import org.mapwright.model.MapPart;
import org.mapwright.model.Rule;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TargetMap;
import org.mapwright.model.View;

/** Each declaration stands in the kind of map that it belongs to. */
public class PlacementChecks extends Checks {
  /** The version of the published form of a Target Map. */
  public static final int PUBLISHED_FORMAT = 1;

  public static final String OTHER_FORMAT_HELP =
      "use the Mapwright that published it, or a later one";

  @Check
  public void declarationsBelongToTheirMap(MapPart part) {
    for (Declaration declaration : part.getDeclarations()) {
      boolean ofTarget =
          declaration instanceof Structure
              || declaration instanceof BusinessObject
              || declaration instanceof GeneratedKey;
      boolean ofSource =
          declaration instanceof Table
              || declaration instanceof View
              || declaration instanceof Export;
      if (part instanceof TargetMap ? ofSource : ofTarget) {
        String other = part instanceof TargetMap ? "Source" : "Target";
        report(
            Code.MISPLACED,
            "this belongs in a " + other + " Map",
            "move it into a `" + other.toLowerCase(Locale.ROOT) + " map` block",
            declaration);
      }
    }
  }

  @Check
  public void publishedMapsAreOfAKnownFormat(TargetMap map) {
    otherFormat(map)
        .ifPresent(
            message -> report(Code.NEWER_FORMAT, message, OTHER_FORMAT_HELP, map.getFormat()));
  }

  /** What to say of a map that was published in another format. It may be only partly parsed. */
  public static Optional<String> otherFormat(TargetMap map) {
    return Optional.ofNullable(map.getFormat())
        .map(format -> format.getText())
        .filter(format -> !format.equals(Integer.toString(PUBLISHED_FORMAT)))
        .map(
            format ->
                "this map was published in format "
                    + format
                    + ", and this Mapwright reads format "
                    + PUBLISHED_FORMAT);
  }

  @Check
  public void onlyMapwrightDeclaresALibrary(Library library) {
    report(Code.MISPLACED, "a project cannot add to the library", "write a rule in a map", library);
  }

  @Check
  public void onlyRulesHaveVariables(Let let) {
    if (let.isMutable() && Models.around(Rule.class, let) == null) {
      report(Code.MISPLACED, "only a rule can have a var", "write let", let);
    }
  }
}
