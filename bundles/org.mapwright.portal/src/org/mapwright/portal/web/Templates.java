package org.mapwright.portal.web;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.Reader;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.store.Store;

/**
 * The Mustache templates in {@code pages/}. They escape every value, and a name that is missing is
 * a fault. A {@code long} is a count and gets separators; an {@code int} is printed as it is.
 */
final class Templates {
  private final Map<String, Template> compiled = new ConcurrentHashMap<>();
  private final Mustache.Compiler compiler =
      Mustache.compiler()
          .strictSections(true)
          .nullValue("")
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withFormatter(Words::of)
          .withCollector(new Members())
          .withLoader(Templates::source);

  private static Reader source(String name) {
    return new StringReader(Store.resource(Templates.class, "pages/" + name + ".html"));
  }

  String render(String name, Map<String, @Nullable Object> values) {
    return compiled.computeIfAbsent(name, compiler::loadTemplate).execute(values);
  }

  /** A template sees the methods of Mapwright's own types, and whether a list has {@code any}. */
  private static final class Members extends BasicCollector {
    @Override
    public Mustache.@Nullable VariableFetcher createFetcher(Object context, String name) {
      if (context instanceof Collection) {
        return name.equals("any") ? (list, any) -> !((Collection<?>) list).isEmpty() : null;
      }
      if (!context.getClass().getName().startsWith("org.mapwright.")) {
        return super.createFetcher(context, name);
      }
      for (Method method : context.getClass().getDeclaredMethods()) {
        if (method.getName().equals(name) && method.getParameterCount() == 0) {
          method.setAccessible(true);
          return (object, any) -> method.invoke(object);
        }
      }
      return null;
    }

    @Override
    public <K, V> Map<K, V> createFetcherCache() {
      return new ConcurrentHashMap<>();
    }
  }
}
