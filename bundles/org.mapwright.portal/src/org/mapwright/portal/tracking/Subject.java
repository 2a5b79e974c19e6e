package org.mapwright.portal.tracking;

import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Links;

/** A root object, by its type and its key. */
public record Subject(String type, String key) {
  /** A subject, and the address of its page. */
  record Link(String type, String key, String href) {}

  String href(Run run) {
    return Links.query("/tracking/object", "run", run.id(), "type", type, "key", key);
  }

  Link link(Run run) {
    return new Link(type, key, href(run));
  }
}
