package org.mapwright.workbench.start;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.jspecify.annotations.Nullable;
import org.mapwright.workbench.projects.Folders;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Ids;

/** The first screen: start a project, open one, or try an example. */
public final class Welcome extends EditorPart {
  private static final int WIDTH = 720;
  private static final IEditorInput INPUT = new Input();

  private Runnable takeFocus = () -> {};

  public static void open() {
    try {
      IWorkbenchPage page = Navigation.page();
      IEditorPart welcome = page.openEditor(INPUT, Ids.of("welcome"));
      if (page.getEditorReferences().length == 1) {
        page.setPartState(page.getReference(welcome), IWorkbenchPage.STATE_MAXIMIZED);
      }
    } catch (PartInitException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Asks for a folder of maps, and opens it. */
  public static void browse(Shell shell) {
    DirectoryDialog dialog = new DirectoryDialog(shell);
    dialog.setText("Open a Folder of Maps");
    Optional.ofNullable(dialog.open()).ifPresent(folder -> enter(shell, Path.of(folder)));
  }

  static void enter(Shell shell, Path folder) {
    Folders.show(shell, folder, Welcome::close);
  }

  /** Gives the window back to the views. */
  public static void close() {
    IWorkbenchPage page = Navigation.page();
    if (page.isPageZoomed() && page.getActiveEditor() != null) {
      page.setPartState(page.getReference(page.getActiveEditor()), IWorkbenchPage.STATE_RESTORED);
    }
    Optional.ofNullable(page.findEditor(INPUT))
        .ifPresent(welcome -> page.closeEditor(welcome, false));
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
  }

  @Override
  public void createPartControl(Composite parent) {
    ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL | SWT.H_SCROLL);
    Composite canvas = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.swtDefaults().margins(20, 16).applyTo(canvas);
    Composite column = new Composite(canvas, SWT.NONE);
    GridDataFactory.swtDefaults()
        .align(SWT.CENTER, SWT.CENTER)
        .grab(true, true)
        .hint(WIDTH, SWT.DEFAULT)
        .applyTo(column);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(14, 12).applyTo(column);
    header(column);
    Shell shell = getSite().getShell();
    Card first =
        new Card(
            column,
            "add",
            "New project",
            "Start from empty maps, or from a small migration that runs as it is.",
            () -> ProjectWizard.open(shell, Origin.STARTER));
    new Card(
        column,
        "folder",
        "Open a project",
        "Any folder of .mw files, such as a clone of your team's repository.",
        () -> browse(shell));
    for (Origin example : Origin.examples()) {
      new Card(
          column,
          example.icon(),
          example.title(),
          example.description(),
          () -> ProjectWizard.open(shell, example));
    }
    takeFocus = first::setFocus;
    scroller.setContent(canvas);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setMinSize(canvas.computeSize(SWT.DEFAULT, SWT.DEFAULT));
  }

  private static void header(Composite column) {
    Composite header = new Composite(column, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(header);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .spacing(18, 0)
        .extendedMargins(0, 0, 0, 14)
        .applyTo(header);
    WidgetFactory.label(SWT.NONE)
        .image(Icons.image("logo"))
        .layoutData(GridDataFactory.swtDefaults().span(1, 2).create())
        .create(header);
    Font large =
        JFaceResources.getResources()
            .create(
                JFaceResources.getDefaultFontDescriptor().increaseHeight(12).setStyle(SWT.BOLD));
    WidgetFactory.label(SWT.NONE).text("Mapwright").font(large).create(header);
    WidgetFactory.label(SWT.NONE)
        .text(
            "Describe the migration, run it until the errors are gone, and prove that nothing was lost.")
        .create(header);
  }

  @Override
  public void setFocus() {
    takeFocus.run();
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    // Never dirty.
  }

  @Override
  public void doSaveAs() {
    // Not allowed.
  }

  private static final class Input extends PlatformObject implements IEditorInput {
    @Override
    public boolean exists() {
      return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return Icons.descriptor("logo16");
    }

    @Override
    public String getName() {
      return "Welcome";
    }

    @Override
    public @Nullable IPersistableElement getPersistable() {
      return null;
    }

    @Override
    public String getToolTipText() {
      return getName();
    }
  }
}
