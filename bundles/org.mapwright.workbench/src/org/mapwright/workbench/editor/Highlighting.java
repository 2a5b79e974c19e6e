package org.mapwright.workbench.editor;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.mapwright.language.ide.navigation.NameUse;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.workbench.widgets.Refresher;
import org.mapwright.workbench.widgets.Tone;

/** Colours tokens as they are typed, and the names in sight by what they stand for soon after. */
final class Highlighting implements IPresentationDamager, IPresentationRepairer {
  /** Characters before and after those in sight, so that scrolling finds them coloured. */
  private static final int MARGIN = 4000;

  private IDocument document = new Document();
  private Map<Integer, NameUse> names = Map.of();
  private List<Token> tokens = List.of();
  private long tokenized = IDocumentExtension4.UNKNOWN_MODIFICATION_STAMP;
  private List<Object> asked = List.of();

  private record Answer(long stamp, Span range, List<NameUse> names) {}

  /** Returns what renews the colours of names. */
  Runnable follow(MapEditor editor) {
    ProjectionViewer viewer = editor.viewer();
    Refresher<Answer> refresher =
        new Refresher<>(viewer.getTextWidget(), answer -> show(viewer, answer));
    Runnable refresh =
        () ->
            editor
                .at(0)
                .ifPresent(
                    place -> {
                      int start =
                          Math.max(0, viewer.getTopIndexStartOffset() / MARGIN - 1) * MARGIN;
                      int end =
                          Math.min(
                              document.getLength(),
                              (viewer.getBottomIndexEndOffset() / MARGIN + 2) * MARGIN);
                      Span range = Span.between(place.file(), start, end);
                      long stamp = stamp();
                      List<Object> question = List.of(range, place.project().services().version());
                      if (!question.equals(asked)) {
                        asked = question;
                        refresher.ask(
                            () ->
                                new Answer(stamp, range, place.project().services().names(range)));
                      }
                    });
    viewer.addViewportListener(top -> refresh.run());
    Tone.onThemeChange(viewer.getTextWidget(), viewer::invalidateTextPresentation);
    return refresh;
  }

  private void show(ProjectionViewer viewer, Answer answer) {
    if (answer.stamp() == stamp()) {
      names =
          answer.names().stream()
              .collect(
                  Collectors.toMap(
                      name -> name.span().offset(), name -> name, (first, second) -> first));
      viewer.invalidateTextPresentation(answer.range().offset(), answer.range().length());
    }
  }

  private long stamp() {
    return ((IDocumentExtension4) document).getModificationStamp();
  }

  private List<Token> tokens() {
    if (tokenized != stamp()) {
      tokenized = stamp();
      tokens = Tokenizer.tokens(document.get());
    }
    return tokens;
  }

  @Override
  public void setDocument(IDocument next) {
    if (next != null && !next.equals(document)) {
      document = next;
      names = Map.of();
      asked = List.of();
      tokenized = IDocumentExtension4.UNKNOWN_MODIFICATION_STAMP;
    }
  }

  /** From the first token that differs to the last: a comment's start changes many. */
  @Override
  public IRegion getDamageRegion(
      ITypedRegion partition, DocumentEvent event, boolean partitioningChanged) {
    int typed = event.getText() == null ? 0 : event.getText().length();
    int shift = typed - event.getLength();
    Map<Integer, NameUse> moved = new HashMap<>();
    names.forEach(
        (offset, name) -> moved.put(offset > event.getOffset() ? offset + shift : offset, name));
    names = moved;

    List<Token> before = tokens;
    List<Token> after = tokens();
    int shared = Math.min(before.size(), after.size());
    int head = 0;
    while (head < shared && isSame(before.get(head), after.get(head), 0)) {
      head++;
    }
    int tail = 1;
    while (tail <= shared - head
        && isSame(before.get(before.size() - tail), after.get(after.size() - tail), shift)) {
      tail++;
    }
    int start = Math.min(event.getOffset(), head == 0 ? 0 : after.get(head - 1).end());
    int end =
        Math.max(
            event.getOffset() + typed,
            tail == 1 ? document.getLength() : after.get(after.size() - tail + 1).offset());
    return new Region(start, end - start);
  }

  private static boolean isSame(Token before, Token after, int shift) {
    return before.offset() + shift == after.offset()
        && before.end() + shift == after.end()
        && before.sort() == after.sort();
  }

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion region) {
    int end = region.getOffset() + region.getLength();
    Map<Tone, Color> colors = new EnumMap<>(Tone.class);
    presentation.setDefaultStyleRange(
        new StyleRange(region.getOffset(), region.getLength(), Tone.PLAIN.color(), null));
    for (Token token : tokens()) {
      Tone tone =
          token.end() > region.getOffset() && token.offset() < end ? tone(token) : Tone.PLAIN;
      if (tone != Tone.PLAIN) {
        int start = Math.max(token.offset(), region.getOffset());
        presentation.addStyleRange(
            new StyleRange(
                start,
                Math.min(token.end(), end) - start,
                colors.computeIfAbsent(tone, Tone::color),
                null,
                token.isComment() ? SWT.ITALIC : SWT.NORMAL));
      }
    }
  }

  private Tone tone(Token token) {
    NameUse name = token.isWord() ? names.get(token.offset()) : null;
    if (name != null) {
      return tone(name.role());
    }
    return switch (token.sort()) {
      case COMMENT, DOCUMENTATION -> Tone.QUIET;
      case KEYWORD -> Tone.KEYWORD;
      case TEXT, UNCLOSED -> Tone.TEXT;
      case NUMBER, DATE -> Tone.NUMBER;
      case STATUS -> Tone.DOUBTFUL;
      case NAME, SIGN -> Tone.PLAIN;
    };
  }

  private static Tone tone(Role role) {
    return switch (role) {
      case TYPE, MAP, OBJECT, STRUCTURE, VALUE_SET, JOB -> Tone.TYPE;
      case RULE, FUNCTION -> Tone.RULE;
      case TABLE, VIEW, COLUMN -> Tone.SOURCE;
      case EVENT, FLAG -> Tone.DOUBTFUL;
      case CONSTANT, PARAMETER -> Tone.NUMBER;
      default -> Tone.PLAIN;
    };
  }
}
