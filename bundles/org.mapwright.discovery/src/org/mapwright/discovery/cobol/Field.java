package org.mapwright.discovery.cobol;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mapwright.discovery.inventory.Sizes;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.value.DataType;

/** An elementary item, as IBM's compilers store it. */
record Field(DataType type, String format, int width, Position.Storage storage, String remark) {
  private static final Pattern SYMBOL =
      Pattern.compile("(CR|DB|[ABEGNPSVXZ90/,.+*$-])(?:\\((\\d{1,7})\\))?");

  /**
   * @throws IllegalArgumentException with the cause, if its size is not known
   */
  static Field of(Entry entry, String usage, boolean separateSign) {
    if (entry.picture.isEmpty()) {
      return unpictured(entry, usage);
    }
    String picture = expanded(entry);
    if (picture.matches("S?P*9*V?P*9*P*V?") && picture.contains("9")) {
      return number(picture, usage, separateSign && picture.startsWith("S"));
    }
    if (picture.matches("[NG].*")) {
      return opaque(2 * picture.length(), "two bytes for each character");
    }
    int width = picture.replaceAll("[VSP]", "").length();
    boolean edited = !picture.matches("[XA9]+");
    if (edited
        && picture.matches("[-+]?[-+Z9,]*9(\\.9+)?[-+]?")
        && !picture.matches(".*9,9.*|.*,.{0,2}")) {
      int scale = picture.contains(".") ? picture.replaceAll(".*\\.|[-+]", "").length() : 0;
      int digits = picture.replaceAll("[,.]", "").length();
      return new Field(
          Sizes.number(digits, scale).optional(),
          picture.contains(",") ? "#,##0.00" : "",
          width,
          Position.Storage.TEXT,
          "");
    }
    return new Field(
        Sizes.text(width).optional(),
        "",
        width,
        Position.Storage.TEXT,
        edited ? "edited as " + entry.picture : "");
  }

  private static String expanded(Entry entry) {
    StringBuilder picture = new StringBuilder();
    Matcher symbol = SYMBOL.matcher(entry.picture);
    for (int at = 0; at < entry.picture.length(); at = symbol.end()) {
      if (!symbol.region(at, entry.picture.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "line " + entry.line + ": " + entry.picture + " is no picture");
      }
      picture.append(
          symbol.group(1).repeat(symbol.group(2) == null ? 1 : Integer.parseInt(symbol.group(2))));
    }
    return picture.toString();
  }

  private static Field unpictured(Entry entry, String usage) {
    return switch (usage) {
      case "COMP-1", "COMP-2" ->
          new Field(
              DataType.DECIMAL.optional(),
              "",
              usage.equals("COMP-1") ? 4 : 8,
              Position.Storage.FLOATING,
              "");
      case "INDEX", "POINTER", "FUNCTION-POINTER" -> opaque(4, "an address");
      case "PROCEDURE-POINTER" -> opaque(8, "an address");
      default ->
          throw new IllegalArgumentException(
              "line " + entry.line + ": " + entry.name + " has no picture");
    };
  }

  private static Field opaque(int width, String what) {
    return new Field(
        DataType.TEXT.optional(), "", width, Position.Storage.TEXT, "cannot be read: " + what);
  }

  boolean isReadable() {
    return !remark.startsWith("cannot be read");
  }

  private static Field number(String picture, String usage, boolean separateSign) {
    int digits = picture.replaceAll("[^9]", "").length();
    int scale = picture.contains("P") ? 0 : picture.replaceAll("^[^V]*V?", "").length();
    String remark = picture.contains("P") ? "not scaled by the P of " + picture : "";
    DataType type = Sizes.number(digits, scale).optional();
    if (usage.matches("COMP-3|PACKED-DECIMAL")) {
      return new Field(type, "", digits / 2 + 1, Position.Storage.PACKED, remark);
    }
    if (usage.matches("COMP(-[45])?|BINARY")) {
      return binary(picture, type, usage.equals("COMP-5"), remark);
    }
    if (!usage.matches("|DISPLAY")) {
      throw new IllegalArgumentException(
          "the size of a number with the usage " + usage + " depends on the compiler");
    }
    boolean plain = scale == 0 && !picture.startsWith("S");
    return new Field(
        type,
        "",
        digits + (separateSign ? 1 : 0),
        plain ? Position.Storage.TEXT : Position.Storage.ZONED,
        remark);
  }

  /**
   * @param fillsBytes whether it may have more digits than its picture
   */
  private static Field binary(String picture, DataType type, boolean fillsBytes, String remark) {
    int width = type.size() <= 4 ? 2 : type.size() <= 9 ? 4 : 8;
    int most = BigInteger.ONE.shiftLeft(Byte.SIZE * width).toString().length();
    DataType held = fillsBytes ? Sizes.number(most, Math.max(0, type.scale())).optional() : type;
    return new Field(
        held,
        "",
        width,
        picture.startsWith("S") ? Position.Storage.BINARY : Position.Storage.UNSIGNED,
        remark);
  }

  /** Whether a compiler may align it. */
  boolean isBinary() {
    return storage.isRaw() && storage != Position.Storage.PACKED;
  }

  Position at(long offset) {
    return new Position((int) offset + 1, width, storage, Math.max(0, type.scale()), null, null);
  }
}
