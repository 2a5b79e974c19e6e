package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Event;
import org.mapwright.model.Export;
import org.mapwright.model.ExternalField;
import org.mapwright.model.MapPart;
import org.mapwright.model.Matching;
import org.mapwright.model.NamedFormat;
import org.mapwright.model.Parameter;
import org.mapwright.model.Routine;
import org.mapwright.model.Rule;
import org.mapwright.model.Table;
import org.mapwright.model.Test;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.memory.Digests;

/** Hashes the parts of the maps, so that a rerun can tell which of them an edit has changed. */
final class MapDigests {
  private final Naming naming;
  private final Analysis analysis;
  private final Digests digests = new Digests();

  private MapDigests(Naming naming, Analysis analysis) {
    this.naming = naming;
    this.analysis = analysis;
  }

  static String of(Naming naming, Analysis analysis) {
    MapDigests all = new MapDigests(naming, analysis);
    analysis.maps().all().forEach(all::add);
    analysis.maps().jobs().forEach(all::addText);
    return all.digests.text();
  }

  private void add(WholeMap map) {
    String formats =
        map.all(NamedFormat.class).stream()
            .map(MapDigests::words)
            .collect(Collectors.joining("\n"));
    // A pin or a threshold can make the same declaration read other columns of the same file.
    String rules =
        map.all(Matching.class).stream().map(MapDigests::words).collect(Collectors.joining("\n"));
    map.all(Table.class)
        .forEach(table -> digests.add(Uses.table(table.getName()), words(table) + formats + rules));
    for (MapPart part : map.parts()) {
      addText(part);
      part.getDeclarations().forEach(this::add);
    }
    // These say how a related object is stored, and so what the bytes that others read of it mean.
    for (BusinessObject object : map.objects()) {
      ObjectPlan plan = new ObjectPlan(naming, object);
      for (Value value : Models.only(Value.class, object.getMembers())) {
        if (analysis.usage().isShared(value)
            || (value instanceof ExternalField field && field.isKey())) {
          digests.add(
              Uses.COMMON, object.getName() + "." + value.getName() + " " + plan.javaType(value));
        }
      }
    }
  }

  private void addText(EObject part) {
    ICompositeNode node = requireNonNull(NodeModelUtils.getNode(part));
    digests.add(Uses.TEXT, Workspace.fileOf(part) + node.getTotalStartLine() + node.getText());
  }

  private void add(EObject declaration) {
    String words = words(declaration);
    if (declaration instanceof Routine rule) {
      digests.add(Uses.rule(rule.getName()), words);
      // A new rule can take the place of a function, and its type counts even where it is not
      // called.
      digests.add(
          Uses.COMMON,
          rule.getResultType() == null && !(rule instanceof Rule plain && plain.getBody() != null)
              ? words
              : signature(rule));
    } else if (declaration instanceof BusinessObject root) {
      digests.add(Uses.root(root.getName()), words);
    } else if (declaration instanceof Export export) {
      digests.add(Uses.root(export.getObject().getName()), words);
    } else if (declaration instanceof ValueSet set) {
      // A run compares the rows, and the values of parameters.
      digests.add(
          Uses.COMMON, set.getName() + set.getColumns().stream().map(MapDigests::words).toList());
    } else if (declaration instanceof Parameter parameter) {
      digests.add(Uses.COMMON, parameter.getName() + words(parameter.getType()));
    } else if (!(declaration instanceof Event || declaration instanceof Test)) {
      digests.add(Uses.COMMON, words);
    }
  }

  private static String signature(Routine rule) {
    return rule.getName() + Stream.ofNullable(rule.getResultType()).map(MapDigests::words).toList();
  }

  /** The text without its comments and its layout. */
  private static String words(EObject part) {
    return NodeModelUtils.getTokenText(requireNonNull(NodeModelUtils.getNode(part)));
  }
}
