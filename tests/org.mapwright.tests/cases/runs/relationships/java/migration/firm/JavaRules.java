package migration.firm;

public class JavaRules extends AbstractJavaRules {
  @Override
  public String motto(Employee boss) {
    return boss.site() == null ? "none" : boss.site().slogan();
  }
}
