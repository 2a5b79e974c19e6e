package org.mapwright.tests.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.value.Refusal;

@Timeout(60)
class PipelineTest {
  private final List<Integer> results = new ArrayList<>();

  private static List<Integer> upTo(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  private static int unevenly(int task) {
    LockSupport.parkNanos(task % 7 == 0 ? 1_000_000 : 0);
    return task;
  }

  private static int failingFrom(int first, int task) {
    if (task >= first) {
      throw new Refusal("task " + task);
    }
    return task;
  }

  private void assertStopsAt(int task, Runnable run) {
    assertEquals("task " + task, assertThrows(Refusal.class, run::run).getMessage());
    assertEquals(upTo(task), results);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void resultsComeInTheOrderOfTheTasks(int threads) {
    Pipeline.<Integer>run(threads, 500, () -> PipelineTest::unevenly, results::add);
    assertEquals(upTo(500), results);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void theEarliestFailingTaskWinsThoughItIsSlower(int threads) {
    assertStopsAt(
        49,
        () ->
            Pipeline.<Integer>run(
                threads, 500, () -> task -> failingFrom(49, unevenly(task)), results::add));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void aFailingSourceLetsEarlierTasksFinish(int threads) {
    AtomicInteger next = new AtomicInteger();
    assertStopsAt(
        50,
        () ->
            Pipeline.<Integer, Integer>run(
                threads,
                () -> failingFrom(50, next.getAndIncrement()),
                () -> PipelineTest::unevenly,
                results::add));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void aFailingSinkEndsTheRun(int threads) {
    assertStopsAt(
        50,
        () ->
            Pipeline.<Integer>run(
                threads,
                500,
                () -> PipelineTest::unevenly,
                result -> results.add(failingFrom(50, result))));
  }

  @Test
  void anErrorInAWorkerReachesTheCaller() {
    Function<Integer, Integer> worker =
        task -> {
          if (task == 20) {
            throw new OutOfMemoryError();
          }
          return task;
        };
    assertThrows(
        OutOfMemoryError.class, () -> Pipeline.<Integer>run(4, 500, () -> worker, results::add));
  }
}
