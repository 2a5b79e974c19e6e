package org.mapwright.language;

import java.util.Map;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.checks.Code;
import org.mapwright.runtime.value.Values;

/** Words the parser's errors for people who have never heard of ANTLR. */
public class SyntaxErrors extends SyntaxErrorMessageProvider {
  private static final Map<String, String> TOKENS =
      Map.of("RULE_ID", "a name", "RULE_STRING", "text in quotes", "RULE_INT", "a number");

  /** What may stand next, by the innermost part of the model that was being read. */
  private static final Map<String, String> REMEDIES =
      Map.ofEntries(
          Map.entry("MapFile", "a file holds `target map`, `source map` and `job` blocks"),
          Map.entry(
              "TargetMap",
              "a Target Map holds constant, parameter, value set, rule, event, structure, object, total and test"),
          Map.entry(
              "SourceMap",
              "a Source Map holds constant, parameter, value set, rule, event, table, view, export, total and test"),
          Map.entry(
              "Job",
              "a job holds run, input, output, keys, language, set and `tolerate 5% rejected`"),
          Map.entry(
              "BusinessObject",
              "an object holds external, let, relationship, check, deliver, child and exit"),
          Map.entry("Structure", "write each field as `name: type`, with no comma after it"),
          Map.entry("Table", "write each column as `NAME: type`, with no comma after it"),
          Map.entry("Delivery", "write each assignment as `field = value`, with no comma after it"),
          Map.entry(
              "Export", "an export holds `field = value`, let, check and the exports of children"),
          Map.entry(
              "Event", "write: event CODE(name: type) rejects root { en \"Message with {name}\" }"),
          Map.entry("Reaction", "after the flag comes ignore, an event, a severity, or raise"),
          Map.entry(
              "View",
              "write SQL's keywords in lower case: select ... from ... join ... on ... where ... group by"),
          Map.entry("Block", "a rule holds let, var, if, for, check, raise and return"),
          Map.entry("Test", "a test holds set, given, expect, delivers and fires"));

  @Override
  public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
    RecognitionException error = context.getRecognitionException();
    String message;
    String help = remedy(context.getCurrentContext());
    if (error == null || error.token == null) {
      message = "a quote, backtick or comment is not closed, or a character does not belong here";
      help = "close text on the line where it starts, and write \\n for a line break";
    } else if (error.token.getType() == Token.EOF) {
      message = "the file ends too early";
      help = "close each `{` with `}`";
    } else {
      message = expectation(error, context.getTokenNames());
      if (isReserved(error.token, context.getTokenNames())) {
        help += "; as a name, a reserved word needs backticks";
      }
    }
    return new SyntaxErrorMessage(message, Code.SYNTAX.word(), new String[] {help});
  }

  private static String expectation(RecognitionException error, String[] tokenNames) {
    String found = "`" + Values.brief(error.token.getText()) + "`";
    if (error instanceof MismatchedTokenException mismatch && mismatch.expecting >= 0) {
      String token = tokenNames[mismatch.expecting];
      // The parser asks for the closing brace whenever nothing else in the block fits.
      if (!token.equals("'}'")) {
        return "expected "
            + TOKENS.getOrDefault(token, token.replace('\'', '`'))
            + ", but found "
            + found;
      }
    }
    return found + " cannot stand here";
  }

  private static boolean isReserved(Token token, String[] tokenNames) {
    return token.getType() >= 0 && tokenNames[token.getType()].matches("'[a-z]+'");
  }

  private static String remedy(@Nullable EObject context) {
    for (EObject at = context; at != null; at = at.eContainer()) {
      String remedy = REMEDIES.get(at.eClass().getName());
      if (remedy != null) {
        return remedy;
      }
    }
    return "look for something missing or too much just before this place";
  }
}
