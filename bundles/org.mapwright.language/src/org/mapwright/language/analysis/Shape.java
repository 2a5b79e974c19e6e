package org.mapwright.language.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.types.Type;
import org.mapwright.model.SelectItem;
import org.mapwright.model.Value;
import org.mapwright.model.ViewSource;

/** The columns of a table, view, structure or value set, in order. */
public final class Shape {
  static final Shape UNKNOWN = new Shape(List.of(), false);

  private final List<Output> outputs;
  private final boolean complete;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final Map<String, Value> values;

  /**
   * One column.
   *
   * @param value what its name refers to: a view that passes a column on does not rename it
   * @param item the part of a view's select list that makes it
   * @param from the view's source, for a column of a {@code *}
   */
  public record Output(
      Value value, Type type, @Nullable SelectItem item, @Nullable ViewSource from) {
    public String name() {
      return value.getName();
    }
  }

  Shape(List<Output> outputs, boolean complete) {
    this.outputs = outputs;
    this.complete = complete;
    this.values = Models.byName(outputs.stream().map(Output::value).toList());
    for (int i = 0; i < outputs.size(); i++) {
      indexes.putIfAbsent(outputs.get(i).name(), i);
    }
  }

  public List<Output> outputs() {
    return outputs;
  }

  /** False if an error elsewhere hides some of the columns. */
  public boolean isComplete() {
    return complete;
  }

  public Map<String, Value> values() {
    return values;
  }

  /** -1 if there is no such column. */
  public int indexOf(Value value) {
    return indexes.getOrDefault(value.getName(), -1);
  }

  public Type typeOf(Value value) {
    return indexOf(value) < 0 ? Type.UNKNOWN : outputs.get(indexOf(value)).type();
  }
}
