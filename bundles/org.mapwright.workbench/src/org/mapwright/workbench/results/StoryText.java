package org.mapwright.workbench.results;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.mapwright.runtime.engine.Place;
import org.mapwright.workbench.widgets.Tone;

/**
 * Shows an object's explanation. A double click on a line that names a place of a map goes there.
 */
final class StoryText {
  private static final Pattern PLACE = Pattern.compile("([^\\s\\[]+\\.mw):(\\d{1,9})");
  private static final Pattern EVENT = Pattern.compile("\\((rejects|stops|warning)[a-z ]*\\): ");

  private final StyledText text;

  StoryText(Composite parent, Consumer<Place> open) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    text.setMargins(10, 6, 10, 6);
    text.setAlwaysShowScrollBars(false);
    text.addLineStyleListener(
        event ->
            event.styles =
                new StyleRange[] {
                  new StyleRange(
                      event.lineOffset,
                      event.lineText.length(),
                      tone(event.lineText.strip()).color(),
                      null)
                });
    text.addListener(
        SWT.MouseDoubleClick,
        event -> {
          Matcher place = PLACE.matcher(text.getLine(text.getLineIndex(event.y)));
          if (place.find()) {
            open.accept(new Place(place.group(1), Integer.parseInt(place.group(2))));
          }
        });
  }

  private static Tone tone(String line) {
    if (EVENT.matcher(line).find() || line.endsWith(": rejected")) {
      return line.contains("(warning)") ? Tone.DOUBTFUL : Tone.BAD;
    }
    if (line.startsWith("from ")) {
      return Tone.SOURCE;
    }
    return line.startsWith("to ")
        ? Tone.TYPE
        : line.endsWith(": delivered") ? Tone.GOOD : Tone.PLAIN;
  }

  void show(List<String> lines) {
    text.setText(String.join("\n", lines));
  }
}
