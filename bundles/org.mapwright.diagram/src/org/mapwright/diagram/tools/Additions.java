package org.mapwright.diagram.tools;

import com.google.common.base.CaseFormat;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Maps;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.ExternalField;
import org.mapwright.model.RowSource;
import org.mapwright.model.Structure;
import org.mapwright.model.TargetField;
import org.mapwright.runtime.value.Refusal;

/** Makes new elements, with names that are free and meant to be changed. */
record Additions(Bench bench) {
  Change object(String near) {
    Maps maps = bench.model().analysis().maps();
    WholeMap map =
        bench
            .elements()
            .find(near)
            .map(maps::find)
            .map(maps::targetOf)
            .or(() -> maps.targets().stream().findFirst())
            .orElseThrow(
                () ->
                    new Refusal(
                        "there is no Target Map yet; write `target map Name { }` in a file"));
    bench.editable(bench.elements().id(map.first()));
    String name = Bench.free("NewObject", map.objects());
    return bench.declare(
        "Add " + name,
        map,
        BusinessObject.class,
        "object " + name + " {\n  key external id: text(20)\n}");
  }

  Change child(EObject parent) {
    if (!(parent instanceof BusinessObject)) {
      throw new Refusal("only an object can have a child");
    }
    String name = Bench.free("NewChild", bench.model().analysis().maps().of(parent).objects());
    String text = "\nchild " + name + " {\n  key external id: text(20)\n}";
    return new Change("Add " + name, bench.add(parent, BusinessObject.class, text));
  }

  Change field(EObject owner) {
    String name = Bench.free("newField", owner.eContents());
    if (owner instanceof BusinessObject) {
      return new Change(
          "Add " + name, bench.add(owner, ExternalField.class, "external " + name + ": text?"));
    }
    if (owner instanceof Structure) {
      return new Change("Add " + name, bench.add(owner, TargetField.class, name + ": text?"));
    }
    throw new Refusal("fields are added to objects and structures");
  }

  /** Matches each key with a field that is named after it, and adds those that are missing. */
  Change relationship(BusinessObject owner, BusinessObject target) {
    List<ExternalField> keys = keysToRelateTo(owner, target);
    String stem = CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_CAMEL, target.getName());
    List<String> lines = new ArrayList<>();
    List<String> values = new ArrayList<>();
    for (ExternalField key : keys) {
      String wanted = stem + CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, key.getName());
      String value = wanted;
      if (!Models.byName(Models.externals(owner)).containsKey(wanted)) {
        value = Bench.free(wanted, owner.getMembers());
        lines.add("external " + Words.spell(value) + ": " + Models.text(key.getType()));
      }
      values.add(Words.spell(value));
    }
    String name = Bench.free(stem, owner.getMembers());
    lines.add(
        "\nrelationship %s -> %s(%s) on missing rejects root"
            .formatted(
                Words.spell(name), Descriptions.spelling(target), String.join(", ", values)));
    return new Change(
        "Add " + name, bench.add(owner, ExternalField.class, String.join("\n", lines)));
  }

  static List<ExternalField> keysToRelateTo(EObject owner, BusinessObject target) {
    Maps maps = Analysis.of(owner).maps();
    if (!Models.isRoot(target)) {
      throw new Refusal(target.getName() + " is a child, and relationships lead to root objects");
    }
    if (maps.of(owner) != maps.of(target)) {
      throw new Refusal(target.getName() + " belongs to another Target Map");
    }
    if (Models.keys(target).isEmpty()) {
      throw new Refusal(target.getName() + " needs a key first");
    }
    return Models.keys(target);
  }

  Change delivery(BusinessObject object, Structure structure, String assignment) {
    String text = "\ndeliver " + Descriptions.spelling(structure) + block(assignment);
    return new Change("Deliver " + structure.getName(), bench.add(object, Delivery.class, text));
  }

  Change export(RowSource source, BusinessObject object, String assignment) {
    Maps maps = bench.model().analysis().maps();
    if (maps.targetOf(maps.of(source)) != maps.of(object)) {
      throw new Refusal(maps.of(source).name() + " is for another Target Map");
    }
    if (!Models.isRoot(object)) {
      throw new Refusal(
          "write the export of "
              + object.getName()
              + " in the text first: it must say how its rows find their parent");
    }
    String text =
        "export "
            + Descriptions.spelling(object)
            + " from "
            + Descriptions.spelling(source)
            + block(assignment);
    return bench.declare("Export " + object.getName(), maps.of(source), Export.class, text);
  }

  private static String block(String member) {
    return member.isEmpty() ? " {\n}" : " {\n  " + member + "\n}";
  }
}
