package org.mapwright.portal.web;

import java.util.function.Function;
import org.eclipse.jetty.http.pathmap.UriTemplatePathSpec;

/**
 * One thing that can be asked of the Portal. There is no route without a {@link Need}.
 *
 * @param largest the size of the largest body that it takes
 */
public record Route(
    String method,
    UriTemplatePathSpec path,
    Need need,
    long largest,
    Function<Exchange, Reply> action) {
  public static final String API = "/api/v1";

  private static final long FORM = 256 << 10;

  public static Route get(String path, Need need, Function<Exchange, Reply> action) {
    return of("GET", path, need, action);
  }

  public static Route post(String path, Need need, Function<Exchange, Reply> action) {
    return of("POST", path, need, action);
  }

  public static Route of(String method, String path, Need need, Function<Exchange, Reply> action) {
    return new Route(method, new UriTemplatePathSpec(path), need, FORM, action);
  }

  public Route taking(long bytes) {
    return new Route(method, path, need, bytes, action);
  }

  @Override
  public String toString() {
    return method + " " + path.getDeclaration();
  }
}
