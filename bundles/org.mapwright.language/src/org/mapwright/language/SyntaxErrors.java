package org.mapwright.language;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenStream;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.mapwright.language.checks.Code;
import org.mapwright.runtime.value.Spelling;
import org.mapwright.runtime.value.Values;

/** Words the parser's errors for people who have never heard of ANTLR. */
public class SyntaxErrors extends SyntaxErrorMessageProvider {
  private static final Map<String, String> TOKENS =
      Map.of("RULE_ID", "a name", "RULE_STRING", "text in quotes", "RULE_INT", "a number");

  /** What may stand next, by the innermost grammar rule that was being read. */
  private static final Map<String, String> REMEDIES =
      """
      TargetMap: a Target Map holds constant, parameter, value set, rule, event, structure, object, total and test
      SourceMap: a Source Map holds constant, parameter, value set, rule, event, table, view, export, total and test
      Job: a job holds description, tags, target, run, tables, fields, after, keep, deliver, input, output, keys, language, set and `tolerate 5% rejected`
      TableMapping: write: deliver table from a left join b on a.ID = b.ID where ... { field = value }
      Store: write: store Name at "folder" { }, which may hold `rescan before run`, tables and `matching`
      Copy: write: copy Store.table to Store.table { threshold high }
      Matching: matching holds threshold, allow, refuse, pin and never
      MatchRule: write `threshold high`, `allow truncation` or `pin table.REAL -> DECLARED`
      Setting: write: set name = value
      TypeReference: write a type such as text(8), integer, decimal(15, 2) or date?
      Constant: write: constant name: type = value
      Parameter: write: parameter name: type, and `= value` for a default
      ValueSet: write: value set Name (key code: text, result: text) { ("a", "b") }
      Tuple: write a row as ("a", 1), with no comma between rows
      LookupRule: write: lookup rule name = ValueSet.column
      Rule: write: rule name(value: text): text raises flag { ... }
      GeneratedKey: write: generated key name(oldKey: text) from 1
      Event: write: event CODE(name: type) rejects root { en "Message with {name}" }
      Reaction: write `on`, the flag, and then ignore, an event, a severity, or raise
      Total: write: total name = sum(amount) from source by currency
      Structure: write each field as `name: type`, with no comma after it
      Constraint: write `unique (a, b)` or `foreign key (a, b) references structure`
      RootObject: an object holds external, let, relationship, check, deliver, merge, update, mode, child and exit
      ExternalField: write: external name: type
      Let: write: let name = value
      Relationship: write: relationship name -> Object(key) on missing ignore
      Delivery: write each assignment as `field = value`, with no comma after it; a mark follows the name, as in `field* = value`
      Table: write: table name from "file.csv" { COLUMN: type }, with no comma between columns
      View: write: view name = select ... from ... join ... on ... where ... group by
      Export: write: export Object from table { field = value }; it also holds let, check and the exports of children
      Test: a test holds set, given, expect, delivers and fires
      Block: a rule holds let, var, if, for, check, raise and return
      Call: write a call as name(value, value)
      Branch: write: case value when "a" then 1 else 0 end
      """
          .lines()
          .map(line -> line.split(": ", 2))
          .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));

  @Override
  public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
    RecognitionException error = context.getRecognitionException();
    String message;
    String help;
    if (error == null
        || error.token == null
        || isUnreadable(error.token, context.getTokenNames())) {
      message = "a quote, backtick or comment is not closed, or a character does not belong here";
      help = "close text on the line where it starts, and write \\n for a line break";
    } else if (error.token.getType() == Token.EOF) {
      message = "the file ends too early";
      help = remedy(context.getCurrentNode());
    } else {
      message = expectation(error, context.getTokenNames());
      help =
          SqlIdioms.forSyntax(textBeside(error, -1), error.token.getText())
              .orElseGet(
                  () ->
                      wordHint(error, context.getTokenNames()) + remedy(context.getCurrentNode()));
    }
    return new SyntaxErrorMessage(message, Code.SYNTAX.word(), new String[] {help});
  }

  private static boolean isUnreadable(Token token, String[] tokenNames) {
    return token.getType() != Token.EOF
        && (token.getType() == Token.INVALID_TOKEN_TYPE
            || (tokenNames[token.getType()].equals("RULE_ANY_OTHER")
                && token.getText().matches("[\"'`]")));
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

  /** For a keyword that is misspelt, or is used as a name. */
  private static String wordHint(RecognitionException error, String[] tokenNames) {
    String word = error.token.getText();
    List<String> keywords =
        Stream.of(tokenNames)
            .filter(name -> name.matches("'@?[a-z]+'"))
            .map(name -> name.replace("'", ""))
            .toList();
    boolean declared = Set.of(":", "=").contains(textBeside(error, 1));
    if (keywords.contains(tokenNames[error.token.getType()].replace("'", ""))) {
      return declared ? "as a name, this reserved word needs backticks; " : "";
    }
    // One slip turns nearly any short word into some keyword.
    return Spelling.nearest(word, keywords)
        .filter(near -> !declared && (word.length() > 3 || near.equalsIgnoreCase(word)))
        .map(near -> "did you mean `" + near + "`? Else: ")
        .orElse("");
  }

  /** The next token, or with -1 the one before. */
  private static String textBeside(RecognitionException error, int step) {
    TokenStream tokens = (TokenStream) error.input;
    return IntStream.iterate(
            error.token.getTokenIndex() + step,
            index -> index >= 0 && index < tokens.size(),
            index -> index + step)
        .mapToObj(index -> tokens.get(index).getText())
        .filter(text -> !text.isBlank())
        .findFirst()
        .orElse("");
  }

  private static String remedy(INode place) {
    for (INode at = place; at != null; at = at.getParent()) {
      String remedy =
          at.getGrammarElement() instanceof RuleCall call
              ? REMEDIES.get(call.getRule().getName())
              : null;
      if (remedy != null) {
        return remedy;
      }
    }
    return "a file holds `target map`, `source map` and `job` blocks";
  }
}
