package org.mapwright.runtime.proof;

import java.util.stream.Stream;

/** Sums over some rows and objects, in one book for each kind. */
public final class Page {
  private final Totals[] books =
      Stream.generate(Totals::new).limit(Book.values().length).toArray(Totals[]::new);

  /** What is summed. */
  public enum Book {
    /** The control totals of the delivered rows. */
    TARGET,
    /** Those of the source rows that they were made of. */
    SOURCE,
    /** Each table's rows and amounts, by fate. */
    FATES,
    /** The number of events, by code. */
    EVENTS
  }

  public Totals of(Book book) {
    return books[book.ordinal()];
  }

  public void add(Page other) {
    for (int book = 0; book < books.length; book++) {
      books[book].add(other.books[book]);
    }
  }
}
