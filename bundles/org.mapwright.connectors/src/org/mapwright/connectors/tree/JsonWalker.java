package org.mapwright.connectors.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.text.Records;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.runtime.value.Kind;

/** Walks one JSON value. An array is its name's element repeated, and null is no element. */
final class JsonWalker {
  /** The name of the outermost value. */
  static final String TOP = "";

  private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");
  private static final int LONG_DIGITS = 18;

  private final JsonReader json;

  /** The name of each open array; null for an object. */
  private final List<@Nullable String> open = new ArrayList<>();

  /** Whether the outermost value is one of many. */
  private final boolean repeated;

  private JsonWalker(Reader text, boolean repeated) {
    this.repeated = repeated;
    json = new JsonReader(text);
    json.setStrictness(Strictness.STRICT);
  }

  /** False at the end. */
  boolean step(Visitor visitor) throws IOException {
    switch (json.peek()) {
      case END_DOCUMENT -> {
        return false;
      }
      case END_OBJECT -> {
        json.endObject();
        open.remove(open.size() - 1);
        visitor.leave(null, null);
      }
      case END_ARRAY -> {
        json.endArray();
        open.remove(open.size() - 1);
      }
      case NAME -> value(json.nextName(), false, visitor);
      default ->
          value(
              open.isEmpty() ? TOP : requireNonNull(open.get(open.size() - 1)),
              repeated || !open.isEmpty(),
              visitor);
    }
    return true;
  }

  private void value(String name, boolean listed, Visitor visitor) throws IOException {
    JsonToken token = json.peek();
    if (open.size() == Walker.DEEPEST) {
      throw Walker.tooDeep();
    }
    if (token == JsonToken.BEGIN_ARRAY) {
      json.beginArray();
      open.add(name);
    } else if (token == JsonToken.NULL) {
      json.nextNull();
      visitor.absent(name);
    } else if (visitor.enter(name, listed) == Visitor.Interest.NONE) {
      json.skipValue();
    } else if (token == JsonToken.BEGIN_OBJECT) {
      json.beginObject();
      open.add(null);
    } else if (token == JsonToken.BOOLEAN) {
      visitor.leave(Kind.BOOLEAN, String.valueOf(json.nextBoolean()));
    } else {
      String text = json.nextString();
      visitor.leave(token == JsonToken.STRING ? Kind.TEXT : kindOf(text), text);
    }
  }

  private static Kind kindOf(String number) {
    boolean whole = number.indexOf('.') < 0 && number.indexOf('e') < 0 && number.indexOf('E') < 0;
    return whole && number.length() <= LONG_DIGITS ? Kind.INTEGER : Kind.DECIMAL;
  }

  /** The parser tells its place only in words. */
  private Matcher place() {
    Matcher place = PLACE.matcher(json.toString());
    place.find();
    return place;
  }

  /** A file that is one value, mostly an array of objects. */
  static Walker document(TextFile file) throws IOException {
    Metered in = new Metered(file.stream());
    JsonWalker walker = new JsonWalker(new InputStreamReader(in, UTF_8.newDecoder()), false);
    return new Walker() {
      @Override
      public boolean step(Visitor visitor) throws IOException {
        in.startStep();
        try {
          return walker.step(visitor);
        } catch (MalformedJsonException | EOFException e) {
          String hint =
              walker.open.isEmpty() ? "; a file with a value on each line is named *.jsonl" : "";
          throw new IOException("the JSON is not well-formed" + walker.place().group() + hint, e);
        }
      }

      @Override
      public int line() {
        return Integer.parseInt(walker.place().group(1));
      }
    };
  }

  /** A file with a value on each line. A step is a line, and a bad one costs only its own rows. */
  static Walker lines(TextFile file) {
    return new Walker() {
      private @Nullable Records lines;
      private int next;

      @Override
      public boolean step(Visitor visitor) throws IOException {
        if (lines == null || next == lines.count()) {
          lines = Records.next(file, Records.LINES);
          next = 0;
          if (lines == null) {
            return false;
          }
          file.check(lines.bytes(), lines.bytes().length, lines.first());
        }
        int from = lines.from(next);
        String line = new String(lines.bytes(), from, lines.to(next++) - from, UTF_8);
        if (!line.isBlank()) {
          walk(line, visitor);
        }
        return true;
      }

      @Override
      public int line() {
        return lines == null ? file.line() : lines.first() + next - 1;
      }
    };
  }

  private static void walk(String line, Visitor visitor) throws IOException {
    JsonWalker walker = new JsonWalker(new StringReader(line), true);
    try {
      for (boolean more = true; more; ) {
        more = walker.step(visitor);
      }
    } catch (MalformedJsonException | EOFException e) {
      visitor.unreadable("the JSON is not well-formed at column " + walker.place().group(2), line);
    }
  }
}
