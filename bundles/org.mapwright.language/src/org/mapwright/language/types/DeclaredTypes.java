package org.mapwright.language.types;

import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.NumberLiteral;
import org.mapwright.model.Primitive;
import org.mapwright.model.TypeReference;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** Types as maps write them. */
public final class DeclaredTypes {
  /** The most digits of a declared decimal: what the export databases hold. */
  public static final int MOST_DIGITS = 38;

  private static final int MOST_INTEGER_DIGITS = 19;
  private static final Map<String, Kind> KINDS =
      Stream.of(Kind.values()).collect(Collectors.toMap(Kind::word, kind -> kind));

  private DeclaredTypes() {}

  public static Type of(@Nullable TypeReference reference) {
    if (reference == null
        || !Models.resolved(reference.getDefinition())
        || mistake(reference).isPresent()) {
      return Type.UNKNOWN;
    }
    if (reference.getDefinition() instanceof BusinessObject object) {
      Type one = new Type.ObjectOf(object, reference.isOptional());
      return reference.isMany() ? new Type.Many(one) : one;
    }
    Kind kind = KINDS.get(reference.getDefinition().getName());
    if (kind == null) {
      return Type.UNKNOWN;
    }
    int size = number(reference.getSize());
    int scale =
        kind == Kind.DECIMAL && size != DataType.ANY
            ? Math.max(0, number(reference.getScale()))
            : DataType.ANY;
    return new Type.Scalar(new DataType(kind, size, scale, reference.isOptional()));
  }

  /** For a model with no errors. */
  public static DataType data(TypedValue value) {
    return ((Type.Scalar) of(value.getType())).data();
  }

  /** Whether a library signature takes or gives any kind, or any number, here. */
  static boolean isGeneric(TypeReference reference) {
    return reference.getDefinition() instanceof Primitive primitive
        && !KINDS.containsKey(primitive.getName());
  }

  /** What is wrong with the way a type is written. */
  public static Optional<String> mistake(TypeReference reference) {
    Kind kind =
        reference.getDefinition() instanceof Primitive primitive
            ? KINDS.get(primitive.getName())
            : null;
    if (reference.isMany() && (kind != null || reference.isOptional())) {
      return Optional.of("`many` is for business objects, and is never optional");
    }
    if (reference.getSize() == null) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        sizeMistake(kind, number(reference.getSize()), number(reference.getScale())));
  }

  private static @Nullable String sizeMistake(@Nullable Kind kind, int size, int scale) {
    if (kind == Kind.DECIMAL) {
      return size < 1 || size > MOST_DIGITS || scale > size
          ? "a decimal has 1 to 38 digits, and no more than those after the point"
          : null;
    }
    if (kind != Kind.TEXT && kind != Kind.INTEGER) {
      return "only text, integer and decimal have a size";
    }
    int most = kind == Kind.TEXT ? Integer.MAX_VALUE - 1 : MOST_INTEGER_DIGITS;
    return size < 1 || size > most || scale != DataType.ANY
        ? "the size of " + kind.word() + " is one number from 1 to " + most
        : null;
  }

  private static int number(@Nullable NumberLiteral literal) {
    return literal == null || literal.getText() == null
        ? DataType.ANY
        : new BigInteger(literal.getText()).min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
  }
}
