package org.mapwright.portal.tracking;

import java.util.List;
import org.mapwright.portal.maps.Wordings;
import org.mapwright.portal.runs.Run;

/** An event as one reader sees it. {@code href} leads to its object, if it has one. */
public record Said(Occurrence event, String text, String href, String group) {
  public static List<Said> all(
      List<Occurrence> events, Run run, Wordings wordings, String language) {
    return events.stream()
        .map(
            event ->
                new Said(
                    event,
                    event.say(wordings, language),
                    event.key().isEmpty() ? "" : new Subject(event.object(), event.key()).href(run),
                    Tracker.href(run, event.code())))
        .toList();
  }
}
