package org.mapwright.runtime.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Values;

/** Values as bytes, for working files only. */
public final class ValueCodec {
  /** Tags from this one up are free for callers that store more than values. */
  public static final int FIRST_FREE_TAG = 8;

  private static final int NULL = 0;
  private static final int TEXT = 1;
  private static final int INTEGER = 2;
  private static final int DECIMAL = 3;
  private static final int DATE = 4;
  private static final int TIMESTAMP = 5;
  private static final int BOOLEAN = 6;

  private ValueCodec() {}

  public static void write(@Nullable Object value, Bytes out) {
    if (value instanceof String text) {
      byte[] utf8 = text.getBytes(UTF_8);
      out.putByte(TEXT).putInt(utf8.length).put(utf8);
    } else if (value instanceof Long number) {
      out.putByte(INTEGER).putLong(number);
    } else if (value instanceof BigDecimal decimal) {
      byte[] unscaled = decimal.unscaledValue().toByteArray();
      out.putByte(DECIMAL).putInt(unscaled.length).put(unscaled).putInt(decimal.scale());
    } else if (value instanceof LocalDate date) {
      out.putByte(DATE).putLong(date.toEpochDay());
    } else if (value instanceof LocalDateTime moment) {
      out.putByte(TIMESTAMP)
          .putLong(moment.toEpochSecond(ZoneOffset.UTC))
          .putInt(moment.get(ChronoField.NANO_OF_SECOND));
    } else if (value instanceof Boolean truth) {
      out.putByte(BOOLEAN).putByte(truth ? 1 : 0);
    } else {
      out.putByte(NULL);
    }
  }

  /** Bytes that are equal just when the values are, within one {@code space} of keys. */
  public static byte[] key(int space, List<?> values) {
    Bytes key = new Bytes(32).putInt(space);
    for (Object value : values) {
      write(Values.normal(value), key);
    }
    return key.toArray();
  }

  public static byte[] encode(List<?> values) {
    Bytes out = new Bytes(64);
    for (Object value : values) {
      write(value, out);
    }
    return out.toArray();
  }

  public static List<@Nullable Object> decode(ByteBuffer in) {
    List<@Nullable Object> values = new ArrayList<>();
    while (in.hasRemaining()) {
      values.add(read(in.get(), in));
    }
    return values;
  }

  public static @Nullable Object read(int tag, ByteBuffer in) {
    return switch (tag) {
      case TEXT -> new String(Bytes.counted(in).array(), UTF_8);
      case INTEGER -> in.getLong();
      case DECIMAL -> new BigDecimal(new BigInteger(Bytes.counted(in).array()), in.getInt());
      case DATE -> LocalDate.ofEpochDay(in.getLong());
      case TIMESTAMP -> LocalDateTime.ofEpochSecond(in.getLong(), in.getInt(), ZoneOffset.UTC);
      case BOOLEAN -> in.get() == 1;
      default -> null;
    };
  }
}
