package org.mapwright.language.ide.navigation;

import java.util.List;
import java.util.Locale;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.model.MapwrightPackage.Literals;

/** What something is, for the choice of its colour and its icon. */
public enum Role {
  MAP(Literals.MAP_PART),
  JOB(Literals.JOB, Literals.DATABASE),
  OBJECT(Literals.BUSINESS_OBJECT),
  STRUCTURE(Literals.STRUCTURE),
  TABLE(Literals.TABLE),
  VIEW(Literals.VIEW, Literals.VIEW_SOURCE, Literals.JOINED_TABLE),
  VALUE_SET(Literals.VALUE_SET),
  TARGET_FIELD(Literals.TARGET_FIELD),
  EXTERNAL_FIELD(Literals.EXTERNAL_FIELD),
  COLUMN(Literals.FILE_COLUMN, Literals.VIEW_COLUMN),
  VARIABLE(Literals.LET, Literals.VARIABLE),
  CONSTANT(Literals.CONSTANT, Literals.BUILTIN),
  PARAMETER(Literals.PARAMETER),
  RELATIONSHIP(Literals.RELATIONSHIP),
  FUNCTION(Literals.LIBRARY_FUNCTION),
  RULE(Literals.ROUTINE),
  EVENT(Literals.EVENT),
  FLAG(Literals.FLAG),
  TYPE(Literals.PRIMITIVE),
  TOTAL(Literals.TOTAL),
  TEST(Literals.TEST),
  EXPORT(Literals.EXPORT),
  DELIVERY(Literals.DELIVERY, Literals.TABLE_MAPPING),
  KEYWORD,
  TEMPLATE,
  /** A name that is not declared. */
  UNKNOWN;

  @SuppressWarnings("ImmutableEnumChecker") // The metamodel never changes.
  private final List<EClass> classes;

  Role(EClass... classes) {
    this.classes = List.of(classes);
  }

  public static Role of(EObject element) {
    for (Role role : values()) {
      if (role.classes.stream().anyMatch(type -> type.isInstance(element))) {
        return role;
      }
    }
    return UNKNOWN;
  }

  /** As a sentence would say it. */
  public String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
