package org.mapwright.language;

import java.util.Collections;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.xtext.EnumLiteralDeclaration;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.common.services.DefaultTerminalConverters;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.nodemodel.INode;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.capitals.Capitals;

/** How names and texts are spelled in a map. */
public class Words extends DefaultTerminalConverters {
  private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(u[0-9a-fA-F]{4}|[\\\\\"'ntr])");

  /** A dot in a name is part of that name. */
  public static class PlainNames extends IQualifiedNameConverter.DefaultImpl {
    @Override
    public String getDelimiter() {
      return "";
    }
  }

  private static final class Keywords {
    static final Set<String> ALL =
        GrammarUtil.getAllKeywords(
            MwStandaloneSetup.injector().getInstance(IGrammarAccess.class).getGrammar());
  }

  private record Converter(UnaryOperator<String> read, UnaryOperator<String> write)
      implements IValueConverter<String> {
    @Override
    public @Nullable String toValue(@Nullable String spelling, INode node) {
      return spelling == null ? null : read.apply(spelling.strip());
    }

    @Override
    public String toString(String value) {
      return write.apply(value);
    }
  }

  /** The words and signs of the grammar. */
  public static Set<String> keywords() {
    return Collections.unmodifiableSet(Keywords.ALL);
  }

  /** A name as a map must spell it: in backticks unless it is a plain word. */
  public static String spell(String name) {
    return PLAIN_NAME.matcher(name).matches()
            && !Keywords.ALL.contains(name)
            && !Capitals.isReserved(name)
        ? name
        : "`" + name + "`";
  }

  /** The text of a token; a keyword's as the grammar has it, whatever its letter case. */
  public static String of(INode leaf) {
    if (leaf.getGrammarElement() instanceof EnumLiteralDeclaration literal) {
      return literal.getLiteral().getValue();
    }
    return leaf.getGrammarElement() instanceof Keyword keyword
        ? keyword.getValue()
        : leaf.getText();
  }

  public static String quote(String text) {
    return '"'
        + text.replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t")
        + '"';
  }

  private static String name(String spelling) {
    return spelling.length() > 2 && spelling.startsWith("`")
        ? spelling.substring(1, spelling.length() - 1)
        : spelling;
  }

  /** Any other backslash stands for itself, so that a regular expression reads as usual. */
  private static String text(String spelling) {
    return ESCAPE
        .matcher(spelling.substring(1, Math.max(1, spelling.length() - 1)))
        .replaceAll(
            escape -> {
              String code = escape.group(1);
              return Matcher.quoteReplacement(
                  switch (code.charAt(0)) {
                    case 'u' -> Character.toString(Integer.parseInt(code.substring(1), 16));
                    case 'n' -> "\n";
                    case 't' -> "\t";
                    case 'r' -> "\r";
                    default -> code;
                  });
            });
  }

  @Override
  @ValueConverter(rule = "ID")
  public IValueConverter<String> ID() {
    return new Converter(Words::name, Words::spell);
  }

  @ValueConverter(rule = "Name")
  public IValueConverter<String> names() {
    return ID();
  }

  @Override
  @ValueConverter(rule = "STRING")
  public IValueConverter<String> STRING() {
    return new Converter(Words::text, Words::quote);
  }

  @ValueConverter(rule = "Like")
  public IValueConverter<String> likes() {
    return operator("like", "notLike");
  }

  @ValueConverter(rule = "Between")
  public IValueConverter<String> betweens() {
    return operator("between", "notBetween");
  }

  private static Converter operator(String word, String opposite) {
    return new Converter(
        spelling -> spelling.equalsIgnoreCase(word) ? word : opposite,
        function -> function.equals(word) ? word : "not " + word);
  }

  @ValueConverter(rule = "Format")
  public IValueConverter<String> formats() {
    return new Converter(
        spelling ->
            spelling.startsWith("\"") || spelling.startsWith("'") ? text(spelling) : name(spelling),
        Words::quote);
  }
}
