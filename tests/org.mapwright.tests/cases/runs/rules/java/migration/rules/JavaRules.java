package migration.rules;

import java.util.List;
import org.mapwright.runtime.engine.Flags;

public class JavaRules extends AbstractJavaRules {
  @Override
  public void providePowers(Long value, PowersRows rows) {
    for (long base = 1; base <= value; base++) {
      rows.add(base, base * base);
    }
  }

  @Override
  public String initial(String name, Flags<InitialFlag> flags) {
    switch (name) {
      case "?":
        flags.raise(InitialFlag.blank);
        return null;
      case "throws":
        throw new IllegalStateException("no initial");
      case "null":
        return null;
      case "long":
        return name;
      default:
        return name.substring(0, 1);
    }
  }

  @Override
  public void audit(List<Remark> remarks, Flags<AuditFlag> flags) {
    for (GradesRow grade : map.Grades()) {
      if (remarks.stream().anyMatch(remark -> remark.text().equals(grade.code()))) {
        flags.raise(AuditFlag.suspect);
      }
    }
  }
}
