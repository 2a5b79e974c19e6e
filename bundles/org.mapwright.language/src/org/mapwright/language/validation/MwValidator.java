package org.mapwright.language.validation;

import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.ComposedChecks;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.checks.CallChecks;
import org.mapwright.language.checks.DatabaseChecks;
import org.mapwright.language.checks.EventChecks;
import org.mapwright.language.checks.ExportChecks;
import org.mapwright.language.checks.ExpressionChecks;
import org.mapwright.language.checks.HierarchyChecks;
import org.mapwright.language.checks.IdentificationChecks;
import org.mapwright.language.checks.JobChecks;
import org.mapwright.language.checks.LayoutChecks;
import org.mapwright.language.checks.LimitChecks;
import org.mapwright.language.checks.NameChecks;
import org.mapwright.language.checks.ObjectChecks;
import org.mapwright.language.checks.OutputChecks;
import org.mapwright.language.checks.PlacementChecks;
import org.mapwright.language.checks.RuleChecks;
import org.mapwright.language.checks.SelectChecks;
import org.mapwright.language.checks.SqlServerChecks;
import org.mapwright.language.checks.StoreChecks;
import org.mapwright.language.checks.StructureChecks;
import org.mapwright.language.checks.TableMappingChecks;
import org.mapwright.language.checks.TestChecks;
import org.mapwright.language.checks.TotalChecks;
import org.mapwright.language.checks.UsageChecks;
import org.mapwright.language.checks.ValueChecks;
import org.mapwright.language.checks.ValueSetChecks;
import org.mapwright.language.checks.ViewChecks;
import org.mapwright.model.TableMapping;

/** All model checks. */
@ComposedChecks(
    validators = {
      NameChecks.class,
      PlacementChecks.class,
      ExpressionChecks.class,
      CallChecks.class,
      RuleChecks.class,
      ValueChecks.class,
      ValueSetChecks.class,
      EventChecks.class,
      StructureChecks.class,
      HierarchyChecks.class,
      IdentificationChecks.class,
      ObjectChecks.class,
      ExportChecks.class,
      ViewChecks.class,
      SelectChecks.class,
      SqlServerChecks.class,
      TotalChecks.class,
      JobChecks.class,
      OutputChecks.class,
      TableMappingChecks.class,
      StoreChecks.class,
      DatabaseChecks.class,
      TestChecks.class,
      UsageChecks.class,
      LimitChecks.class,
      LayoutChecks.class
    })
public class MwValidator extends AbstractMwValidator {
  /** A table mapping is checked as what it is lowered to. */
  @Override
  protected boolean isResponsible(Map<Object, Object> context, EObject element) {
    return Models.around(TableMapping.class, element) == null
        && super.isResponsible(context, element);
  }
}
