package org.mapwright.portal.access;

import com.google.common.cache.CacheBuilder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;

/** Limits how often passwords are tried, for each name and from each address. */
public final class Attempts {
  public static final Duration WINDOW = Duration.ofMinutes(15);

  private static final int FOR_A_NAME = 5;
  private static final int FROM_AN_ADDRESS = 30;

  private final Clock clock;
  private final Map<String, Deque<Instant>> tried =
      CacheBuilder.newBuilder().maximumSize(100_000).<String, Deque<Instant>>build().asMap();

  public Attempts(Clock clock) {
    this.clock = clock;
  }

  /** Counts an attempt before it is checked, so that many at once gain nothing. */
  public synchronized boolean admit(String name, String address) {
    Deque<Instant> ofName = recent(key(name));
    Deque<Instant> ofAddress = recent(address);
    if (ofName.size() >= FOR_A_NAME || ofAddress.size() >= FROM_AN_ADDRESS) {
      return false;
    }
    ofName.add(clock.instant());
    ofAddress.add(clock.instant());
    return true;
  }

  public synchronized void succeeded(String name, String address) {
    tried.remove(key(name));
    recent(address).pollLast();
  }

  private static String key(String name) {
    return "name " + Passes.hash(name.toLowerCase(Locale.ROOT));
  }

  private Deque<Instant> recent(String key) {
    Deque<Instant> times = tried.computeIfAbsent(key, any -> new ArrayDeque<>());
    times.removeIf(time -> !time.plus(WINDOW).isAfter(clock.instant()));
    return times;
  }
}
