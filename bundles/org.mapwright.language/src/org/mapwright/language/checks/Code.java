package org.mapwright.language.checks;

import java.util.EnumSet;
import java.util.Locale;
import java.util.stream.Stream;

/** The stable name of each kind of finding. */
public enum Code {
  SYNTAX,
  UNKNOWN_NAME,
  DUPLICATE_NAME,
  INVALID_NAME,
  MISPLACED,
  INVALID_TYPE,
  TYPE_MISMATCH,
  OPTIONAL_VALUE,
  WRONG_ARGUMENTS,
  NEEDS_PARENTHESES,
  INVALID_LITERAL,
  INVALID_FORMAT,
  INVALID_LAYOUT,
  INVALID_DESCRIPTOR,
  INVALID_AGGREGATE,
  UNHANDLED_FLAG,
  MISSING_RETURN,
  UNASSIGNED_FIELD,
  UNEXPORTED_FIELD,
  UNEXPORTED_OBJECT,
  MISSING_KEY,
  PLACEHOLDER,
  CYCLE,
  INVALID_RELATIONSHIP,
  INVALID_CONSTRAINT,
  INVALID_HIERARCHY,
  INVALID_IDENTIFICATION,
  MIXED_CREATION,
  INVALID_VALUE_SET,
  DUPLICATE_KEY,
  INVALID_VIEW,
  SQL_SERVER,
  INVALID_JOIN,
  INVALID_TOTAL,
  INVALID_JOB,
  INVALID_DATABASE,
  PASSWORD_IN_MAP,
  INVALID_MATCHING,
  INVALID_TEST,
  NEWER_FORMAT,
  LIMIT,
  JAVA_MISSING,
  JAVA_ERROR,
  // The warnings.
  MAY_TRUNCATE,
  MAY_ROUND,
  MISSING_LANGUAGE,
  UNASSIGNED_OPTIONAL,
  UNFINISHED_JOB,
  UNUSED,
  UNMAPPED_COLUMN;

  public static Code of(String word) {
    return Stream.of(values()).filter(code -> code.word().equals(word)).findFirst().orElse(SYNTAX);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public boolean isError() {
    return compareTo(MAY_TRUNCATE) < 0;
  }

  /** Whether it says that a value is wrong, which needs saying only once. */
  public boolean concernsAValue() {
    return EnumSet.of(
            UNKNOWN_NAME,
            TYPE_MISMATCH,
            OPTIONAL_VALUE,
            WRONG_ARGUMENTS,
            INVALID_LITERAL,
            INVALID_AGGREGATE,
            INVALID_VIEW,
            MAY_TRUNCATE,
            MAY_ROUND)
        .contains(this);
  }

  /** Whether an error elsewhere, such as a misspelt name, can be the only reason for it. */
  public boolean needsSoundModel() {
    return this == UNUSED || this == UNMAPPED_COLUMN;
  }
}
