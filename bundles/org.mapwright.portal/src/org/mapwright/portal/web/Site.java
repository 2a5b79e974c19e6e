package org.mapwright.portal.web;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What all pages of one Portal have in common.
 *
 * @param cookie the name of its cookie, which differs between projects, as ports share cookies
 * @param url its address, if people reach it through a proxy
 * @param scratch where uploads wait
 */
public record Site(String project, String cookie, @Nullable String url, Path scratch) {
  boolean behindProxy() {
    return url != null;
  }

  boolean isSecure() {
    return url != null && url.startsWith("https:");
  }
}
