package org.mapwright.tests.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ValueCodec;

class DiskMapTest {
  private static List<String> texts(Stream<ByteBuffer> values) {
    return values.map(value -> UTF_8.decode(value).toString()).toList();
  }

  @Test
  void agreesWithAHashMapWhileItGrowsOutOfTheHeap(@TempDir Path folder) {
    Random random = new Random(4);
    Map<String, List<String>> expected = new HashMap<>();
    List<String> added = new ArrayList<>();
    try (Scratch scratch = new Scratch(folder)) {
      DiskMap map = new DiskMap(scratch);
      assertTrue(map.isEmpty());
      for (int i = 0; i < 60_000; i++) {
        String key = i % 1000 == 0 ? "" : "k" + random.nextInt(30_000);
        String value = Integer.toString(i).repeat(i % 20_000 == 1 ? 70_000 : random.nextInt(3));
        map.add(key.getBytes(UTF_8), value.getBytes(UTF_8));
        expected.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
        added.add(value);
      }
      for (int i = -1; i < 31_000; i++) {
        String key = i < 0 ? "" : "k" + i;
        byte[] bytes = key.getBytes(UTF_8);
        List<String> values = expected.getOrDefault(key, List.of());
        assertEquals(values, texts(map.get(bytes).stream()));
        assertEquals(!values.isEmpty(), map.contains(bytes));
        assertEquals(
            values.subList(Math.max(0, values.size() - 1), values.size()),
            texts(Stream.ofNullable(map.last(bytes))));
      }
      assertEquals(added, texts(map.values()));
    }
  }

  @Test
  void keysKeepNullAndEmptyApartAndTakeNumbersByValue() {
    assertFalse(
        Arrays.equals(
            ValueCodec.key(0, Arrays.asList(44L, null)), ValueCodec.key(0, List.of(44L, ""))));
    assertArrayEquals(
        ValueCodec.key(0, List.of(new BigDecimal("1.50"))),
        ValueCodec.key(0, List.of(new BigDecimal("1.5"))));
  }
}
