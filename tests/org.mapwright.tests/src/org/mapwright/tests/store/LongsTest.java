package org.mapwright.tests.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.mapwright.runtime.store.Longs;
import org.mapwright.runtime.store.Regions;

class LongsTest {
  @Test
  void numbersSurviveTheGrowthOfAPageAndOfTheList() {
    Longs numbers = new Longs(Regions.HEAP, 3);
    for (long i = 3; i < 1_200_000; i++) {
      numbers.add(-i);
    }
    for (long i = 0; i < numbers.size(); i++) {
      assertEquals(i < 3 ? 0 : -i, numbers.get(i));
    }
  }
}
