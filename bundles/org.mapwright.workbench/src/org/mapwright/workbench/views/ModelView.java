package org.mapwright.workbench.views;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Refresher;

/** A view that follows the focus. It asks in the background, and only while it can be seen. */
public abstract class ModelView extends ViewPart {
  private Runnable refresh = () -> {};
  private Runnable takeFocus = () -> {};
  private Object asked = "";
  private Optional<MapProject> project = Optional.empty();

  /** What a view does, once its controls exist. */
  public interface Content {
    Control control();

    /** Whatever the content depends on; it is renewed when this changes. */
    default Object subject(Focus.Caret caret) {
      return List.of(caret.project(), caret.project().services().version());
    }

    /** Runs in the background, and returns what then shows the answer on the UI thread. */
    Runnable ask(Focus.Caret caret);

    void clear();
  }

  protected abstract Content create(Composite parent, Banner banner);

  @Override
  public final void createPartControl(Composite parent) {
    Banner banner = new Banner(parent);
    Content content = create(parent, banner);
    banner.hint("Reading the maps…");
    Refresher<Runnable> refresher = new Refresher<>(parent, Runnable::run, banner::complain);
    takeFocus = content.control()::setFocus;
    refresh =
        () -> {
          Optional<Focus.Caret> caret = Focus.caret();
          if (!Focus.project().equals(project)) {
            // Also while hidden: what is left of another project must not be edited.
            project = Focus.project();
            asked = "";
            content.clear();
          }
          Object subject = caret.map(content::subject).orElse(List.of());
          if (getSite().getPage().isPartVisible(this) && !subject.equals(asked)) {
            asked = subject;
            refresher.ask(
                () ->
                    caret
                        .map(content::ask)
                        .orElse(
                            () -> {
                              content.clear();
                              banner.hint("No project is open.");
                            }));
          }
        };
    Focus.listen(parent, refresh);
    IPartListener2 listener =
        new IPartListener2() {
          @Override
          public void partVisible(IWorkbenchPartReference part) {
            Background.onUi(parent, refresh);
          }
        };
    IWorkbenchPage page = getSite().getPage();
    page.addPartListener(listener);
    parent.addListener(SWT.Dispose, event -> page.removePartListener(listener));
    Background.onUi(parent, refresh);
  }

  /** Asks again, although nothing that the view follows has changed. */
  protected final void renew() {
    asked = "";
    refresh.run();
  }

  @Override
  public final void setFocus() {
    takeFocus.run();
  }
}
