package org.mapwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/** Compiles Java in memory with Eclipse's compiler, which needs no JDK. */
final class JavaCompiler implements INameEnvironment {
  private static final Set<Integer> TOO_LARGE =
      Set.of(
          IProblem.BytecodeExceeds64KLimit,
          IProblem.BytecodeExceeds64KLimitForClinit,
          IProblem.BytecodeExceeds64KLimitForConstructor,
          IProblem.TooManyConstantsInConstantPool,
          IProblem.TooManyArgumentSlots);

  private final Map<String, Supplier<String>> onDemand;
  private final ClassLoader classes;
  private final Set<String> sourceTypes = new HashSet<>();

  /**
   * An error; {@code unimplemented} is the name of the abstract method that it is about, if any.
   */
  record Mistake(
      String path,
      int line,
      int offset,
      int length,
      String message,
      boolean isTooLarge,
      String unimplemented) {}

  record Result(Map<String, byte[]> classes, List<Mistake> mistakes) {}

  /** {@code onDemand} has sources, by their paths, that are compiled only if others need them. */
  JavaCompiler(Map<String, Supplier<String>> onDemand, List<Path> libraries) {
    this.onDemand = onDemand;
    this.classes = EngineLoader.libraryLoader(libraries);
  }

  Result compile(Map<String, String> sources) {
    Result result = new Result(new TreeMap<>(), new ArrayList<>());
    sources.keySet().forEach(path -> sourceTypes.add(path.replaceFirst("^(.*/)?java/", "")));
    CompilerOptions options =
        new CompilerOptions(
            Map.of(
                CompilerOptions.OPTION_Compliance, CompilerOptions.VERSION_17,
                CompilerOptions.OPTION_Source, CompilerOptions.VERSION_17,
                CompilerOptions.OPTION_TargetPlatform, CompilerOptions.VERSION_17,
                CompilerOptions.OPTION_LineNumberAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_SourceFileAttribute, CompilerOptions.GENERATE));
    new Compiler(
            this,
            DefaultErrorHandlingPolicies.proceedWithAllProblems(),
            options,
            unit -> accept(unit, result),
            new DefaultProblemFactory(Locale.ENGLISH))
        .compile(
            sources.entrySet().stream()
                .map(source -> unit(source.getKey(), source.getValue()))
                .toArray(ICompilationUnit[]::new));
    return result;
  }

  private static ICompilationUnit unit(String path, String text) {
    return new CompilationUnit(text.toCharArray(), path, UTF_8.name());
  }

  private static void accept(CompilationResult unit, Result result) {
    for (CategorizedProblem error :
        unit.hasErrors() ? unit.getErrors() : new CategorizedProblem[0]) {
      result.mistakes.add(
          new Mistake(
              new String(unit.getFileName()).replace('\\', '/'),
              Math.max(1, error.getSourceLineNumber()),
              error.getSourceStart(),
              error.getSourceEnd() - error.getSourceStart() + 1,
              error.getMessage(),
              TOO_LARGE.contains(error.getID()),
              error.getID() == IProblem.AbstractMethodMustBeImplemented
                  ? error.getArguments()[0]
                  : ""));
    }
    for (ClassFile file : unit.getClassFiles()) {
      result.classes.put(new String(file.fileName()) + ".class", file.getBytes());
    }
  }

  @Override
  public @Nullable NameEnvironmentAnswer findType(char[][] name) {
    String path = new String(CharOperation.concatWith(name, '/'));
    Supplier<String> source = onDemand.get(path + ".java");
    if (source != null) {
      return new NameEnvironmentAnswer(unit(path + ".java", source.get()), null);
    }
    try (InputStream in =
        path.startsWith("migration/") ? null : classes.getResourceAsStream(path + ".class")) {
      return in == null
          ? null
          : new NameEnvironmentAnswer(
              new ClassFileReader(in.readAllBytes(), path.toCharArray()), null);
    } catch (IOException | ClassFormatException e) {
      throw new Refusal("cannot read the class " + path + ": " + e, e);
    }
  }

  @Override
  public @Nullable NameEnvironmentAnswer findType(char[] name, char[][] packageName) {
    return findType(CharOperation.arrayConcat(packageName, name));
  }

  /**
   * A class loader cannot list packages, so a name in lower case that is no class counts as one.
   */
  @Override
  public boolean isPackage(char[] @Nullable [] parent, char[] name) {
    String path = new String(parent == null ? name : CharOperation.concatWith(parent, name, '/'));
    return !Character.isUpperCase(name[0])
        && !sourceTypes.contains(path + ".java")
        && classes.getResource(path + ".class") == null;
  }

  @Override
  public void cleanup() {
    // Holds nothing open.
  }
}
