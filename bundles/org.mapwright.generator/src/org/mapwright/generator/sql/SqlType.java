package org.mapwright.generator.sql;

import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/**
 * What a database holds a value as.
 *
 * @param size the most digits that a number can have; of a text, its most UTF-16 units, or ANY
 */
public record SqlType(Kind kind, int size, int scale) {
  static final int INTEGER_DIGITS = 19;

  /** The number of a row. Unlike all other integers, it has 32 bits. */
  public static final SqlType ROW = new SqlType(Kind.INTEGER, 0, 0);

  public static final SqlType TEXT = of(Kind.TEXT);
  public static final SqlType INTEGER = integer(INTEGER_DIGITS);
  static final SqlType BOOLEAN = of(Kind.BOOLEAN);

  /** A text that an index can hold. */
  static final SqlType KEY = new SqlType(Kind.TEXT, 400, 0);

  static SqlType of(Kind kind) {
    return new SqlType(kind, kind == Kind.INTEGER ? INTEGER_DIGITS : DataType.ANY, 0);
  }

  /** A text has no size: a cell that is too long must get through, to become an event. */
  static SqlType of(DataType declared) {
    if (declared.size() == DataType.ANY) {
      // The model checks keep a decimal of no size out of all queries, so it is only stored.
      return declared.kind() == Kind.DECIMAL ? TEXT : of(declared.kind());
    }
    return declared.kind() == Kind.TEXT
        ? TEXT
        : new SqlType(declared.kind(), declared.size(), Math.max(0, declared.scale()));
  }

  static SqlType integer(int digits) {
    return new SqlType(Kind.INTEGER, digits, 0);
  }

  /** A decimal with as many of these whole digits as fit beside its places. */
  static SqlType decimal(int whole, int scale) {
    return new SqlType(
        Kind.DECIMAL, Math.max(1, Math.min(DeclaredTypes.MOST_DIGITS, whole + scale)), scale);
  }

  public boolean is(Kind wanted) {
    return kind == wanted;
  }

  boolean isNumber() {
    return is(Kind.INTEGER) || is(Kind.DECIMAL);
  }

  int whole() {
    return size - scale;
  }

  public SqlType asDecimal() {
    return decimal(whole(), scale);
  }

  /** The type for the values of both. If that takes too many digits, whole ones give way. */
  SqlType with(SqlType other) {
    if (is(Kind.DECIMAL) || other.is(Kind.DECIMAL)) {
      return decimal(Math.max(whole(), other.whole()), Math.max(scale, other.scale));
    }
    boolean sized = size != DataType.ANY && other.size != DataType.ANY;
    return new SqlType(
        is(Kind.DATE) ? other.kind : kind, sized ? Math.max(size, other.size) : DataType.ANY, 0);
  }
}
