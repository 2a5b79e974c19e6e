package org.mapwright.diagram.drawing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.Sort;

/** Has ELK's layered algorithm place boxes and links, so that all runs from left to right. */
final class Arrangement {
  private static final double MARGIN = 24;
  private static final int MANY_BOXES = 120;

  static {
    // The command line is one jar, where ELK cannot find its options by itself.
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private final Diagram diagram;
  private final boolean byRows;
  private final ElkNode graph = ElkGraphUtil.createGraph();
  private final Map<String, Frame> frames = new HashMap<>();
  private final Map<String, ElkNode> nodes = new HashMap<>();
  private final Map<List<Object>, ElkPort> ports = new HashMap<>();

  Arrangement(Diagram diagram) {
    this.diagram = diagram;
    this.byRows = diagram.kind() == Diagram.Kind.MAPPING;
  }

  Drawing drawing() {
    configure();
    diagram.boxes().forEach(this::add);
    List<ElkEdge> edges = diagram.links().stream().map(this::add).toList();
    if (!byRows) {
      diagram
          .boxes()
          .forEach(
              box -> Stream.of(PortSide.EAST, PortSide.WEST).forEach(side -> spread(box, side)));
    }
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
    return new Drawing(
        diagram,
        diagram.boxes().stream().map(box -> new Frame(box, area(node(box.id())))).toList(),
        IntStream.range(0, edges.size())
            .mapToObj(i -> route(diagram.links().get(i), edges.get(i)))
            .toList(),
        graph.getWidth(),
        graph.getHeight());
  }

  private void configure() {
    boolean large = diagram.boxes().size() > MANY_BOXES;
    graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
    graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
    graph.setProperty(LayeredOptions.PADDING, new ElkPadding(MARGIN));
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE, byRows ? 16.0 : 28.0);
    graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 40.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, byRows ? 64.0 : 44.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 22.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, byRows ? 3.0 : 10.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, byRows ? 7.0 : 12.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 22.0);
    graph.setProperty(LayeredOptions.UNNECESSARY_BENDPOINTS, byRows);
    graph.setProperty(LayeredOptions.THOROUGHNESS, large ? 1 : 20);
    graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
    graph.setProperty(
        LayeredOptions.NODE_PLACEMENT_STRATEGY,
        large ? NodePlacementStrategy.BRANDES_KOEPF : NodePlacementStrategy.NETWORK_SIMPLEX);
  }

  private void add(Box box) {
    Frame frame = Frame.of(box);
    ElkNode node = ElkGraphUtil.createNode(graph);
    node.setDimensions(frame.area().width(), frame.area().height());
    node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
    frames.put(box.id(), frame);
    nodes.put(box.id(), node);
  }

  private ElkNode node(String id) {
    return requireNonNull(nodes.get(id));
  }

  /** What is related to comes first, as in a run. */
  private static boolean isBackward(Link link) {
    return link.item().sort() == Sort.RELATIONSHIP;
  }

  private ElkEdge add(Link link) {
    ElkEdge edge =
        ElkGraphUtil.createSimpleEdge(
            anchor(isBackward(link) ? link.to() : link.from(), PortSide.EAST, link.item().sort()),
            anchor(isBackward(link) ? link.from() : link.to(), PortSide.WEST, link));
    String name = link.item().name();
    if (!name.isEmpty()) {
      ElkGraphUtil.createLabel(name, edge).setDimensions(Face.SMALL.width(name), Frame.LINE);
    }
    return edge;
  }

  /** Links share the port of a row. At a heading, those share one that are of one {@code group}. */
  private ElkPort anchor(End end, PortSide side, Object group) {
    return ports.computeIfAbsent(
        List.of(end, side, byRows ? "" : group),
        key -> {
          Area part = requireNonNull(frames.get(end.box())).of(end.row());
          ElkPort port = ElkGraphUtil.createPort(node(end.box()));
          port.setProperty(LayeredOptions.PORT_SIDE, side);
          port.setLocation(side == PortSide.EAST ? part.right() : 0, part.centre().y());
          return port;
        });
  }

  /** Spreads the ports of a side over the heading, where they seem to belong to no row. */
  private void spread(Box box, PortSide side) {
    List<ElkPort> all =
        node(box.id()).getPorts().stream()
            .filter(port -> port.getProperty(LayeredOptions.PORT_SIDE) == side)
            .toList();
    double height = requireNonNull(frames.get(box.id())).heading().height();
    for (int i = 0; i < all.size(); i++) {
      all.get(i).setY(height * (i + 1) / (all.size() + 1));
    }
  }

  private Route route(Link link, ElkEdge edge) {
    ElkEdgeSection section = edge.getSections().get(0);
    List<Point> points = new ArrayList<>();
    points.add(new Point(section.getStartX(), section.getStartY()));
    section.getBendPoints().forEach(bend -> points.add(new Point(bend.getX(), bend.getY())));
    points.add(new Point(section.getEndX(), section.getEndY()));
    if (isBackward(link)) {
      Collections.reverse(points);
    }
    Trace trace =
        byRows && isForward(points) ? Trace.flowing(eased(points)) : Trace.through(points);
    return new Route(
        link, points, trace, edge.getLabels().isEmpty() ? null : area(edge.getLabels().get(0)));
  }

  private static boolean isForward(List<Point> points) {
    return IntStream.range(1, points.size())
        .allMatch(i -> points.get(i).x() >= points.get(i - 1).x());
  }

  /**
   * Spreads each vertical step over the whole gap between the boxes to its left and right. Dozens
   * of right angles side by side cannot be followed by eye, and curves can.
   */
  private List<Point> eased(List<Point> points) {
    List<Point> eased = new ArrayList<>(List.of(points.get(0)));
    Point end = points.get(points.size() - 1);
    for (int i = 1; i < points.size(); i++) {
      Point from = points.get(i - 1);
      Point to = points.get(i);
      if (from.y() != to.y()) {
        double left = eased.get(eased.size() - 1).x();
        double right = Math.min(end.x(), nextStep(points, i));
        for (ElkNode node : graph.getChildren()) {
          if (node.getY() < Math.max(from.y(), to.y())
              && node.getY() + node.getHeight() > Math.min(from.y(), to.y())) {
            left = node.getX() < from.x() ? Math.max(left, node.getX() + node.getWidth()) : left;
            right = node.getX() > from.x() ? Math.min(right, node.getX()) : right;
          }
        }
        eased.add(new Point(left, from.y()));
        eased.add(new Point(right, to.y()));
      }
    }
    eased.add(end);
    return eased;
  }

  /** Half way from a step to the one after it. */
  private static double nextStep(List<Point> points, int step) {
    return IntStream.range(step + 1, points.size())
        .filter(i -> points.get(i).y() != points.get(step).y())
        .mapToDouble(i -> (points.get(step).x() + points.get(i).x()) / 2)
        .findFirst()
        .orElse(Double.MAX_VALUE);
  }

  private static Area area(ElkShape shape) {
    return new Area(shape.getX(), shape.getY(), shape.getWidth(), shape.getHeight());
  }
}
