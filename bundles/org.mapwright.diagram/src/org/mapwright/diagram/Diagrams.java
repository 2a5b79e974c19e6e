package org.mapwright.diagram;

import org.mapwright.language.ide.live.LiveModel;

/** Draws up the diagrams of one state of a model. It is good only until the texts change. */
public final class Diagrams {
  private final LiveModel model;
  private final Elements elements;
  private final Marks marks;

  /** Takes a model with any errors. */
  public Diagrams(LiveModel model) {
    this.model = model;
    this.elements = new Elements(model.analysis());
    this.marks = new Marks(model, elements);
  }

  public Elements elements() {
    return elements;
  }

  /** A focus that is no longer in the text gives way to the whole project. */
  public Diagram of(Viewing viewing) {
    Sketch sketch = new Sketch(model.analysis(), elements, marks, viewing);
    switch (viewing.kind()) {
      case HIERARCHY -> new HierarchySketch(sketch).draw();
      case MAPPING -> new MappingSketch(sketch, model.lineage()).draw();
      case ORDER -> new OrderSketch(sketch).draw();
    }
    return sketch.finish();
  }
}
