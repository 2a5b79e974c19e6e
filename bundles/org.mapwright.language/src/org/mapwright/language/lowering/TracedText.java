package org.mapwright.language.lowering;

import org.eclipse.xtext.nodemodel.INode;
import org.mapwright.language.analysis.Origins;

/** A text that knows for each of its parts what the user wrote for it. */
final class TracedText {
  private final StringBuilder text = new StringBuilder();
  private final Origins origins = new Origins();

  TracedText add(String part, INode original) {
    origins.put(text.length(), original);
    text.append(part);
    return this;
  }

  /** Goes on with what stands for the same as the last part. */
  TracedText add(String part) {
    text.append(part);
    return this;
  }

  TracedText add(TracedText part) {
    origins.putAll(text.length(), part.origins);
    text.append(part.text);
    return this;
  }

  Origins origins() {
    return origins;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
