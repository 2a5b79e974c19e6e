package org.mapwright.tests.portal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.portal.Browser.DOWN;
import static org.mapwright.tests.portal.Browser.ENTER;
import static org.mapwright.tests.portal.Browser.TAB;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Uses the Portal in Chromium, by keyboard alone. */
class BrowserTest extends OnPortal {
  private static final String FILE = "translations/Countries.csv";

  @Test
  void aFailingRunLeadsThroughATranslationToABetterRun() throws IOException {
    write("in/accounts.csv", read("in/accounts.csv").replace("K7999", "K7001"));
    try (Browser browser = new Browser(folder.resolve("profile"))) {
      browser
          .open(origin + "/jobs/Trial")
          .shows("Sign in")
          .press("ada" + TAB + Client.PASSWORD + ENTER);
      browser
          .shows("Parameters and start")
          .tabTo("#start")
          .press(ENTER)
          .shows("too many rejections");
      browser.tabTo(".actions .primary").press(ENTER).shows("3 + 3 that depend on them");
      browser
          .tabTo("#groups a")
          .press(ENTER)
          .shows("Most frequent")
          .tabTo(".actions .primary")
          .press(ENTER);
      translate(browser.shows("missed 2×"));
      browser.open(origin + "/jobs/Trial").tabTo("#start").press(ENTER).shows("Trial passed");
      browser
          .open(origin + "/")
          .shows("Root objects delivered 100%")
          .shows("−6 against the baseline");
      editJob(browser);
      assertEquals(List.of(), browser.errors());
      fitsAPhone(browser);
    }
  }

  private void translate(Browser browser) throws IOException {
    browser
        .tabTo("#missed input:not([readonly])")
        .press("DEU" + TAB + "1" + ENTER)
        .shows("is too long for text(2)");
    assertEquals(
        "DEU",
        browser.script("return document.querySelector('[aria-invalid]').value").getAsString());
    browser
        .press("\uE013")
        .tabTo("#missed [aria-invalid]")
        .paste("DE\t1\r\nXX\t9\r\n")
        .shows("All changes are saved");
    assertTrue(read(FILE).endsWith("GER,DE,1\n=1+1,XX,9\n"), read(FILE));

    write(FILE, read(FILE).replace("A,AT,1", "A,AU,4"));
    browser
        .tabTo("#saved input[value=DE]")
        .press(DOWN + "OE" + ENTER)
        .shows("“AU” is saved here already");
    browser.tabTo("[data-state=conflict] [data-keep]").press(ENTER).shows("All changes are saved");
    assertTrue(read(FILE).contains("A,OE,4\n"), read(FILE));

    browser
        .tabTo("#saved tr:last-child input")
        .paste("F\tFR\t1\nI\tIT\t1\n")
        .shows("All changes are saved");
    assertTrue(read(FILE).endsWith("F,FR,1\nI,IT,1\n"), read(FILE));
  }

  private void editJob(Browser browser) throws IOException {
    browser
        .open(origin + "/jobs/Trial/edit")
        .tabTo("#field-DESCRIPTION [name=value]")
        .press("Every night")
        .shows("All changes are saved");
    assertTrue(read("jobs.mw").contains("description \"Every night\""), read("jobs.mw"));
    browser
        .shows("Every night")
        .open(origin + "/jobs/Trial/edit?step=output")
        .tabTo("#field-OUTPUT [name=value]")
        .press("../x")
        .shows("Give a folder below");
    assertEquals("../x", browser.script("return document.activeElement.value").getAsString());
    browser.press("\uE003".repeat(4) + "results").shows("All changes are saved");
    assertTrue(read("jobs.mw").contains("output \"results\""), read("jobs.mw"));
  }

  private void fitsAPhone(Browser browser) {
    browser.setWidth(360);
    for (String page :
        List.of("/", "/tracking", "/translations/Countries", "/runs", "/jobs/Trial")) {
      assertEquals(
          0,
          browser
              .open(origin + page)
              .script(
                  "return document.documentElement.scrollWidth - document.documentElement.clientWidth")
              .getAsInt(),
          page);
    }
  }
}
