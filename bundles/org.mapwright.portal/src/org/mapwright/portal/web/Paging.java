package org.mapwright.portal.web;

import java.util.List;

/** One page of a list. {@code href} is the list's address without the number of a page. */
public record Paging(int page, long total, int size, String href) {
  public Paging(Exchange exchange, int total, int size, String href) {
    this(
        Math.max(1, Math.min(exchange.number("page", 1), (total + size - 1) / size)),
        total,
        size,
        href);
  }

  public <T> List<T> of(List<T> all) {
    return all.subList((page - 1) * size, (int) last());
  }

  public boolean needed() {
    return total > size;
  }

  public long first() {
    return (page - 1L) * size + 1;
  }

  public long last() {
    return Math.min(total, (long) page * size);
  }

  public String previous() {
    return page == 1 ? "" : link(page - 1);
  }

  public String next() {
    return last() == total ? "" : link(page + 1);
  }

  private String link(int number) {
    return href + (href.contains("?") ? "&" : "?") + "page=" + number;
  }
}
