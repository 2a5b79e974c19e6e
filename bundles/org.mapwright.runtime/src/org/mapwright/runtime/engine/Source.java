package org.mapwright.runtime.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table or a view of a Source Map. */
public sealed interface Source {
  String name();

  List<Column> columns();

  Place place();

  /**
   * Some files, or a table of a database. Its columns are those that the map does not exclude.
   *
   * @param database if there is one, the file is the name of one of its tables
   */
  record Table(
      String name,
      String file,
      @Nullable Database database,
      @Nullable String sheet,
      @Nullable String encoding,
      List<Column> columns,
      Place place,
      Supply supply)
      implements Source {
    /** A table is one declaration; comparing all its parts would cost a run time at its start. */
    @Override
    public boolean equals(@Nullable Object other) {
      return this == other;
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }

    /** One file with a header. */
    public Table(
        String name,
        String file,
        @Nullable Database database,
        @Nullable String sheet,
        @Nullable String encoding,
        List<Column> columns,
        Place place) {
      this(
          name,
          file,
          database,
          sheet,
          encoding,
          columns,
          place,
          new Supply.Named(List.of(file), Layout.PLAIN));
    }
  }

  /**
   * A query.
   *
   * @param inputs the names of what it reads, in the order of the columns of its lineage
   * @param plain the same query in a form that needs no database, if it has one
   */
  record View(
      String name,
      List<String> inputs,
      List<Column> columns,
      Place place,
      @Nullable PlainJoin plain)
      implements Source {
    /** As for a table. */
    @Override
    public boolean equals(@Nullable Object other) {
      return this == other;
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }
}
