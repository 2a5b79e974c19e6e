package org.mapwright.language.ide.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.model.Job;

/** Rewrites one clause of a job, which may stand in it more than once. */
final class ClauseEdits {
  private final LiveModel model;
  private final Job job;
  private final JobClause clause;
  private final Span whole;
  private final List<Token> tokens;

  ClauseEdits(LiveModel model, Job job, JobClause clause) {
    this.model = model;
    this.job = job;
    this.clause = clause;
    this.whole = new Edits(model).place(job);
    this.tokens = Tokenizer.code(model.text(job));
  }

  /** {@code values} are spelled, with commas between them; empty to remove the clause. */
  List<Edit> set(String values) {
    List<Span> lists = lists();
    if (lists.isEmpty()) {
      return values.isEmpty()
          ? List.of()
          : List.of(
              new Edits(model)
                  .addMembers(job, List.of(clause.lead() + " " + values + clause.suffix)));
    }
    List<Edit> edits = new ArrayList<>();
    for (Span list : lists) {
      edits.add(
          edits.isEmpty() && !values.isEmpty()
              ? new Edit(list, values)
              : new Edits(model).remove(withWords(list)));
    }
    return edits;
  }

  /** Where the values of each occurrence stand. */
  private List<Span> lists() {
    List<Span> lists = new ArrayList<>();
    for (INode node : NodeModelUtils.findNodesForFeature(job, clause.feature)) {
      Span value = Piece.holding(job).orElseThrow().span(node);
      boolean continues = tokens.get(tokensBefore(value.offset()) - 1).is(",");
      lists.add(
          continues
              ? Span.between(value.file(), lists.remove(lists.size() - 1).offset(), value.end())
              : value);
    }
    return lists;
  }

  /** Whether a token starts a further part of an {@code output} line. */
  private static boolean goesOn(Token token) {
    return token.is("to")
        || token.text().matches("(?s)[\"'].*")
        || Stream.of(JobClause.PLACE, JobClause.FORMAT)
            .flatMap(part -> part.choices().stream())
            .anyMatch(words -> token.is(words.split(" ", -1)[0]))
        || Stream.of(JobClause.values())
            .anyMatch(
                part -> part.isOfOutput() && part != JobClause.OUTPUT && token.is(part.keyword()));
  }

  private Span withWords(Span list) {
    int first = tokensBefore(list.offset());
    int last = tokensBefore(list.end()) - 1 + Tokenizer.code(clause.suffix).size();
    if (clause.isOfOutput()) {
      // The other parts of the line stay, and so does its first word.
      first -=
          tokens.get(first - 1).is(clause == JobClause.OUTPUT ? "to" : clause.keyword()) ? 1 : 0;
      if (tokens.get(first - 1).is(JobClause.OUTPUT.keyword()) && !goesOn(tokens.get(last + 1))) {
        first--;
      }
    } else {
      do {
        first--;
      } while (!tokens.get(first).is(clause.keyword()));
    }
    return Span.between(
        whole.file(),
        whole.offset() + tokens.get(first).offset(),
        whole.offset() + tokens.get(last).end());
  }

  private int tokensBefore(int offset) {
    return (int) tokens.stream().filter(token -> whole.offset() + token.offset() < offset).count();
  }
}
