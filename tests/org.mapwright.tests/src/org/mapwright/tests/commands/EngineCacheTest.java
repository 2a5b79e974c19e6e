package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EngineCacheTest extends OnStarter {
  private static final String PROPERTY = "mapwright.cache";

  private String shared;
  private Path cache;

  @BeforeEach
  void useAnEmptyCache() {
    cache = folder.resolve("cache");
    shared = System.setProperty(PROPERTY, cache.toString());
  }

  @AfterEach
  void useTheSharedCache() {
    System.setProperty(PROPERTY, shared);
  }

  private String customers() throws IOException {
    mapwright("run", project).exits(0);
    return read("out/customer.csv");
  }

  private void editUnseen(String file, String old, String replacement) throws IOException {
    FileTime time = Files.getLastModifiedTime(project.resolve(file));
    edit(file, old, replacement);
    Files.setLastModifiedTime(project.resolve(file), time);
  }

  @Test
  void anEditThatKeepsSizeAndTimeIsNotMissed() throws IOException {
    declareJavaRule();
    implementJavaRule("return name + 1;");
    assertTrue(customers().contains("C00417,Anna Berg1,DE"));
    editUnseen("target.mw", "\"C\"", "\"K\"");
    assertTrue(customers().contains("K00417,Anna Berg1,DE"));
    editUnseen(JAVA_RULES, "+ 1", "+ 2");
    assertTrue(customers().contains("K00417,Anna Berg2,DE"));
    editUnseen("translations/Countries.csv", "D,DE", "D,DK");
    assertTrue(customers().contains("K00417,Anna Berg2,DK"));
    assertEquals(3, list(cache).size());
  }

  @Test
  void aMovedProjectFindsItsEngines() throws IOException {
    String first = customers();
    Path entry = Files.setLastModifiedTime(list(cache).get(0), FileTime.fromMillis(0));
    project = Files.move(project, folder.resolve("moved"));
    assertEquals(first, customers());
    assertEquals(List.of(entry), list(cache));
    assertEquals(0, Files.getLastModifiedTime(entry).toMillis());
  }

  @Test
  void aDamagedEntryIsCompiledAnew() throws IOException {
    String first = customers();
    Path entry = list(cache).get(0);
    byte[] whole = Files.readAllBytes(entry);
    byte[] flipped = whole.clone();
    // More than a file's header, of which some bytes mean nothing.
    IntStream.range(0, 200).forEach(i -> flipped[whole.length / 3 + i] ^= 1);
    byte[] renamed = whole.clone();
    renamed[30] ^= 1; // The first letter of the first file's name, which no checksum covers.
    for (byte[] damaged :
        List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), flipped, renamed)) {
      Files.write(entry, damaged);
      assertEquals(first, customers());
      assertArrayEquals(whole, Files.readAllBytes(entry));
    }
  }

  @Test
  void aCacheThatCannotBeWrittenOnlyCostsTime() throws IOException {
    Files.writeString(cache, "A file where the folder should be");
    assertTrue(customers().contains("C00417"));
  }

  @Test
  void anEntryThatCannotBeReplacedLeavesNoLitter() throws IOException {
    String first = customers();
    Path entry = list(cache).get(0);
    Files.delete(entry);
    Files.createDirectory(entry);
    assertEquals(first, customers());
    assertEquals(List.of(entry), list(cache));
  }
}
