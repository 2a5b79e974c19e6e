package org.mapwright.connectors.xml;

import com.google.common.base.Splitter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.value.Refusal;

/** Joins the paths of a job's structures and fields to one tree for each document. */
final class Outlines {
  private final List<Target.Element> elements;
  private final Job job;
  private final Node top;
  private final Map<Integer, Node> placed = new HashMap<>();

  Outlines(Target.InXml target, Job job) {
    this.elements = target.elements();
    this.job = job;
    this.top = new Node("", target.place());
    // Fields come before the structures within theirs, and a root before what is under it.
    job.structures().stream()
        .map(Structure::number)
        .sorted(Comparator.comparing(number -> steps(elements.get(number).path()).size()))
        .forEach(this::place);
  }

  List<Node> roots() {
    return top.children;
  }

  private static List<String> steps(String path) {
    return Splitter.on('/').omitEmptyStrings().splitToList(path).stream()
        .filter(it -> !it.equals("."))
        .toList();
  }

  private void place(int number) {
    Target.Element element = elements.get(number);
    if (!Target.Element.PATH.matcher(element.path()).matches()) {
      throw refusal(
          element,
          element.path() + " has a name that XML does not allow; give the structure a `path`");
    }
    List<String> steps = steps(element.path());
    int known = element.owner() < 0 ? 0 : steps(elements.get(element.owner()).path()).size();
    Node owner = element.owner() < 0 ? top : placed.get(element.owner());
    if (owner == null
        || !(element.owner() < 0
            || element.path().startsWith(elements.get(element.owner()).path() + "/"))) {
      throw refusal(
          element,
          "it is within "
              + elements.get(element.owner()).structure()
              + ", which the job must write too, on the way to "
              + element.path());
    }
    Node node = follow(owner, steps.subList(known, steps.size()), element);
    if (node.field >= 0 || !node.children.isEmpty() || !node.attributes.isEmpty()) {
      throw refusal(element, "fields of another structure are written to " + element.path());
    }
    node.structure = number;
    placed.put(number, node);
    addFields(node, element, job.target().structures().get(number));
  }

  private Node follow(Node from, List<String> steps, Target.Element element) {
    Node node = from;
    for (int i = 0; i < steps.size(); i++) {
      // A document has one root element, so what passes through that needs no link to it.
      boolean passesRoot = node.equals(top) && i < steps.size() - 1;
      node = node.step(steps.get(i), element.place());
      if (node.structure >= 0 && !passesRoot) {
        String other = elements.get(node.structure).structure();
        throw refusal(
            element,
            node.name
                + " is the element of "
                + other
                + "; choose another path, or add a field that is `within "
                + other
                + "`");
      }
    }
    return node;
  }

  private void addFields(Node own, Target.Element element, Structure structure) {
    List<String> inScope = job.facts().tables().get(job.structures().indexOf(structure)).fields();
    for (int field = 0; field < structure.width(); field++) {
      String path = element.fields().get(field);
      if (!path.equals(Target.Element.UNWRITTEN)
          && inScope.contains(structure.field(field).name())) {
        if (!Target.Element.FIELD_PATH.matcher(path).matches()) {
          throw refusal(
              element, "XML does not allow the name " + path + "; give the field a `path`");
        }
        Node node = follow(own, steps(path), element);
        if (node.field >= 0) {
          throw refusal(element, "two fields have the path " + path);
        }
        node.field = field;
      }
    }
  }

  private static Refusal refusal(Target.Element element, String cause) {
    return new Refusal(
        element.place() + ": " + element.structure() + " cannot be written as XML: " + cause);
  }
}
