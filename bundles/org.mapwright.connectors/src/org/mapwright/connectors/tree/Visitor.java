package org.mapwright.connectors.tree;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Kind;

/** Takes the elements of a document. An attribute is an element whose name starts with @. */
interface Visitor {
  /** How much of an element is wanted. */
  enum Interest {
    /** Nothing in it is shown, and neither is its end. */
    NONE,
    CHILDREN,
    TEXT
  }

  /** {@code listed} says that it is an item of an array. */
  Interest enter(String name, boolean listed) throws IOException;

  /**
   * Ends the element.
   *
   * @param kind null if it holds only other elements
   * @param text null if it has none, or none was wanted
   */
  void leave(@Nullable Kind kind, @Nullable String text) throws IOException;

  /** An element that JSON gives as null. */
  void absent(String name) throws IOException;

  /** Takes back all that the current step has shown. */
  void unreadable(String cause, String original);
}
