package org.mapwright.language.types;

import java.util.Locale;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.model.BusinessObject;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** What an expression stands for. */
@SuppressWarnings("ClassInitializationDeadlock") // Special is only reached through the constants.
public sealed interface Type {
  /** An error has been reported. Fits everywhere, so that it causes no second one. */
  Type UNKNOWN = Special.UNKNOWN;

  Type NULL = Special.NULL;

  /** The result of a rule that only validates. */
  Type NOTHING = Special.NOTHING;

  default boolean isOptional() {
    return false;
  }

  default Type optional(boolean optional) {
    return this;
  }

  default boolean is(Kind kind) {
    return false;
  }

  default boolean isNumber() {
    return is(Kind.INTEGER) || is(Kind.DECIMAL);
  }

  static Type of(Kind kind) {
    return new Scalar(DataType.of(kind));
  }

  /** A value. Its size and scale are what the declarations show; the run checks them again. */
  record Scalar(DataType data) implements Type {
    @Override
    public boolean isOptional() {
      return data.isOptional();
    }

    @Override
    public Type optional(boolean optional) {
      return new Scalar(data.optional(optional));
    }

    @Override
    public boolean is(Kind kind) {
      return data.kind() == kind;
    }

    @Override
    public String toString() {
      return data.toString();
    }
  }

  /** A business object. */
  record ObjectOf(BusinessObject object, boolean isOptional) implements Type {
    @Override
    public Type optional(boolean optional) {
      return new ObjectOf(object, optional);
    }

    @Override
    public String toString() {
      return object.getName() + (isOptional ? "?" : "");
    }
  }

  /** A row of a value set, or the current row of an export or of a view's source. */
  record RowOf(EObject holder) implements Type {
    @Override
    public String toString() {
      return "row";
    }
  }

  /** Children, related objects, or the rows of a value set. */
  record Many(Type element) implements Type {
    @Override
    public String toString() {
      return "many " + element;
    }
  }

  /** The types that no declaration has. */
  enum Special implements Type {
    UNKNOWN,
    NULL,
    NOTHING;

    @Override
    public boolean isOptional() {
      return this == NULL;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
