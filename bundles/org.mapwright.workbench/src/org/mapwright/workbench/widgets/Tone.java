package org.mapwright.workbench.widgets;

import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.mapwright.language.Finding;
import org.osgi.service.event.EventHandler;

/** A colour with a meaning, in a shade for each theme. */
public enum Tone {
  PLAIN(0x1f2328, 0xdde1e6),
  QUIET(0x687280, 0x98a2b0),
  GOOD(0x1a7f37, 0x6fd08c),
  DOUBTFUL(0x9a6700, 0xe8bd55),
  BAD(0xcf222e, 0xff8a85),
  KEYWORD(0x8a2bb5, 0xd2a0f5),
  TEXT(0x2a7a35, 0x9fd18b),
  NUMBER(0x1750c4, 0x8ab8ff),
  TYPE(0x087885, 0x5fd0d6),
  RULE(0x2456c9, 0x82b1ff),
  SOURCE(0xb4530a, 0xf5ab6b);

  private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";
  private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";

  private final int light;
  private final int dark;

  Tone(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  public Color color() {
    int rgb = isDark() ? dark : light;
    return new Color(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
  }

  /** The icon of an outcome in this tone. */
  public String icon() {
    return switch (this) {
      case GOOD -> "ok";
      case DOUBTFUL -> "warning";
      case BAD -> "error";
      default -> "info";
    };
  }

  public static Tone of(Finding finding) {
    return finding.error() ? BAD : DOUBTFUL;
  }

  public static boolean isDark() {
    IThemeEngine themes = PlatformUI.getWorkbench().getService(IThemeEngine.class);
    return themes != null
        && themes.getActiveTheme() != null
        && themes.getActiveTheme().getId().startsWith(DARK);
  }

  public static void switchTheme() {
    PlatformUI.getWorkbench()
        .getService(IThemeEngine.class)
        .setTheme(isDark() ? LIGHT : DARK, true);
  }

  /** Runs an action whenever the theme has changed, for as long as the owner lives. */
  public static void onThemeChange(Control owner, Runnable action) {
    IEventBroker events = PlatformUI.getWorkbench().getService(IEventBroker.class);
    EventHandler handler = event -> Background.onUi(owner, action);
    events.subscribe(IThemeEngine.Events.THEME_CHANGED, handler);
    owner.addListener(SWT.Dispose, event -> events.unsubscribe(handler));
  }
}
