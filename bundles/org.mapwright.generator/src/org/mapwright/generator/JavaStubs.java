package org.mapwright.generator;

import java.util.List;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Named;
import org.mapwright.model.Rule;
import org.mapwright.model.ValueSet;

/** The Java that users write by hand: where it goes, and how it starts. */
public final class JavaStubs {
  /** The folder of a project that holds it. */
  public static final String FOLDER = "java";

  private final Naming naming;

  public JavaStubs(Analysis analysis) {
    naming = new Naming(analysis);
  }

  /** A map's rules in Java, and its value sets that have a provider. */
  public static List<Named> handWritten(WholeMap map) {
    return map.all(Named.class).stream()
        .filter(
            named ->
                (named instanceof Rule rule && rule.isJava())
                    || (named instanceof ValueSet set && set.isJava()))
        .toList();
  }

  /** The path of a map's class within the project. */
  public String path(WholeMap map) {
    return FOLDER + "/" + JavaText.path(naming.packageOf(map), Naming.JAVA_RULES);
  }

  public String methodName(Named handWritten) {
    return JavaRulesTemplate.methodName(naming, handWritten);
  }

  /** A whole file, with a method to fill in for each rule and provider. */
  public String classStub(WholeMap map) {
    return JavaText.file(naming.packageOf(map), "", new JavaRulesTemplate(naming, map).stub());
  }

  public String signature(Named handWritten) {
    return template(handWritten).signature(handWritten);
  }

  /** One method, not indented. */
  public String methodStub(Named handWritten) {
    return template(handWritten).methodStub(handWritten).toString();
  }

  /** The import lines that a method's stub needs. */
  public List<String> imports(Named handWritten) {
    return JavaText.file("stub", "", methodStub(handWritten))
        .lines()
        .filter(line -> line.startsWith("import "))
        .toList();
  }

  private JavaRulesTemplate template(Named element) {
    return new JavaRulesTemplate(naming, naming.analysis().maps().of(element));
  }
}
