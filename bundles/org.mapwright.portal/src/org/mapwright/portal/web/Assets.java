package org.mapwright.portal.web;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.mapwright.portal.access.Passes;
import org.mapwright.portal.store.Store;

/** The style sheet, scripts and icons, all from the Portal's own jar. */
public final class Assets {
  private static final Map<String, Reply.Asset> ALL =
      new TreeMap<>(
          Map.of(
              "portal.css", read("portal.css", "text/css"),
              "portal.js", read("portal.js", "text/javascript"),
              "grid.js", read("grid.js", "text/javascript"),
              "icons.svg", read("icons.svg", "image/svg+xml"),
              "logo.svg", read("logo.svg", "image/svg+xml")));

  /** Is part of each asset's address, so that browsers can keep them for good. */
  static final String VERSION = Passes.hash(ALL.toString()).substring(0, 10);

  public static final Route ROUTE =
      Route.get(
          "/assets/{version}/{name}",
          Need.NOTHING,
          exchange ->
              Optional.ofNullable(ALL.get(exchange.variable("name")))
                  .orElseThrow(() -> Denial.notFound("such file")));

  private Assets() {}

  private static Reply.Asset read(String name, String type) {
    return new Reply.Asset(type, Store.resource(Assets.class, "assets/" + name));
  }
}
