package org.mapwright.language.ide.views;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.navigation.Occurrence;
import org.mapwright.language.ide.navigation.Occurrences;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Flow;
import org.mapwright.language.lineage.Station;
import org.mapwright.model.Named;
import org.mapwright.model.Value;
import org.mapwright.model.View;

/** One value, with the trees of what it is made from and of what is made from it. */
public record LineageTree(
    LineageTree.Node value, List<LineageTree.Node> sources, List<LineageTree.Node> targets) {
  /**
   * A value on the way. One that has been shown in this direction is not followed again.
   *
   * @param label such as {@code Customer.name}
   * @param span where it is declared, or passed on by a view
   * @param expression what leads from this value to its parent in the tree, or the other way
   * @param rules the map's rules that this expression calls
   */
  public record Node(
      String label,
      Role role,
      String type,
      Span span,
      String expression,
      List<String> rules,
      List<Node> next) {}

  static Optional<LineageTree> at(LiveModel model, String file, int offset) {
    return Occurrences.at(model, file, offset)
        .map(Occurrence::target)
        .filter(target -> target instanceof Value && !StandardLibrary.holds(target))
        .map(target -> Station.of((Value) target))
        .map(
            start ->
                new LineageTree(
                    node(start, "", List.of(), List.of()),
                    follow(start, model.lineage()::into, Flow::from, new HashSet<>()),
                    follow(start, model.lineage()::outOf, Flow::to, new HashSet<>())));
  }

  private static List<Node> follow(
      Station start,
      Function<Station, List<Flow>> flows,
      Function<Flow, Station> end,
      Set<Station> seen) {
    List<Node> nodes = new ArrayList<>();
    if (seen.add(start)) {
      for (Flow flow : flows.apply(start)) {
        nodes.add(
            node(
                end.apply(flow),
                Models.text(flow.via()),
                flow.rules().stream().map(Named::getName).toList(),
                follow(end.apply(flow), flows, end, seen)));
      }
    }
    return nodes;
  }

  private static Node node(
      Station station, String expression, List<String> rules, List<Node> next) {
    Value value = station.value();
    View view = station.view();
    return new Node(
        station.label(),
        view == null ? Role.of(value) : Role.VIEW,
        Descriptions.typeText(value),
        Piece.nameOf(view == null || value.eContainer() == view ? value : view),
        expression,
        rules,
        next);
  }
}
