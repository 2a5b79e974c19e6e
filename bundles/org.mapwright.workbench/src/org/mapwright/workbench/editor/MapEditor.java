package org.mapwright.workbench.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.projection.ProjectionSupport;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.eclipse.ui.texteditor.SourceViewerDecorationSupport;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Background;

/** The editor of {@code .mw} files. Outside a project it only colours and folds. */
public final class MapEditor extends TextEditor {
  private static final String BRACKETS = "mapwright.matchingBrackets";
  private static final int CARET_PAUSE_MILLIS = 120;

  private final Highlighting highlighting = new Highlighting();
  private final List<Runnable> observers = new ArrayList<>();
  private final Runnable caretRested = this::caretRested;
  private Runnable unfollow = () -> {};
  private @Nullable IFile file;

  public MapEditor() {
    setSourceViewerConfiguration(new EditorSetup(this, highlighting));
    setEditorContextMenuId("#MapEditorContext");
    setRulerContextMenuId("#MapRulerContext");
  }

  @Override
  protected void initializeKeyBindingScopes() {
    setKeyBindingScopes(new String[] {"org.mapwright.workbench.editing"});
  }

  @Override
  protected void doSetInput(@Nullable IEditorInput input) throws CoreException {
    unfollow.run();
    unfollow = () -> {};
    super.doSetInput(input);
    file = input == null ? null : ResourceUtil.getFile(input);
    at(0)
        .ifPresent(
            place -> unfollow = place.project().follow(place.file(), Navigation.document(this)));
  }

  /** Any thread. Empty for a file that is in no project. */
  Optional<Focus.Caret> at(int offset) {
    return Optional.ofNullable(file)
        .filter(known -> known.getProject().isAccessible())
        .map(
            known ->
                new Focus.Caret(
                    MapProject.of(known.getProject()),
                    known.getProjectRelativePath().toString(),
                    offset));
  }

  Optional<Focus.Caret> caret() {
    return at(viewer().getSelectedRange().x);
  }

  ProjectionViewer viewer() {
    return (ProjectionViewer) getSourceViewer();
  }

  @Override
  protected ISourceViewer createSourceViewer(Composite parent, IVerticalRuler ruler, int styles) {
    fAnnotationAccess = getAnnotationAccess();
    fOverviewRuler = createOverviewRuler(getSharedColors());
    ISourceViewer viewer =
        new ProjectionViewer(parent, ruler, getOverviewRuler(), isOverviewRulerVisible(), styles);
    getSourceViewerDecorationSupport(viewer);
    return viewer;
  }

  @Override
  protected void configureSourceViewerDecorationSupport(SourceViewerDecorationSupport support) {
    EditorsUI.getPreferenceStore().setDefault(BRACKETS, true);
    EditorsUI.getPreferenceStore().setDefault(BRACKETS + "Color", "140,150,165");
    support.setCharacterPairMatcher(new DefaultCharacterPairMatcher("{}()".toCharArray()));
    support.setMatchingCharacterPainterPreferenceKeys(BRACKETS, BRACKETS + "Color");
    super.configureSourceViewerDecorationSupport(support);
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    new ProjectionSupport(viewer(), getAnnotationAccess(), getSharedColors()).install();
    viewer().doOperation(ProjectionViewer.TOGGLE);
    StyledText text = viewer().getTextWidget();
    observers.add(new Folding(viewer())::refresh);
    observers.add(highlighting.follow(this));
    observers.add(new CaretHints(this)::refresh);
    Focus.listen(text, this::refresh);
    text.addCaretListener(event -> text.getDisplay().timerExec(CARET_PAUSE_MILLIS, caretRested));
    Background.onUi(text, this::refresh);
    EditorCommands.activate(this);
  }

  private void refresh() {
    if (viewer() != null && viewer().getTextWidget().isVisible()) {
      observers.forEach(Runnable::run);
    }
  }

  private void caretRested() {
    if (viewer() != null) {
      // A view that moves the caret has a focus of its own.
      caret().filter(caret -> equals(getSite().getPage().getActivePart())).ifPresent(Focus::moveTo);
      refresh();
    }
  }

  @Override
  public void setFocus() {
    super.setFocus();
    Background.onUi(caretRested);
  }

  /** Shows a sentence in the status line. */
  void tell(String message, boolean error) {
    if (error) {
      setStatusLineErrorMessage(message);
    } else {
      setStatusLineMessage(LegacyActionTools.escapeMnemonics(message));
    }
  }

  @Override
  protected void editorContextMenuAboutToShow(IMenuManager menu) {
    EditorCommands.addTo(menu, this);
    addAction(menu, ITextEditorActionConstants.QUICK_ASSIST);
    menu.add(new Separator());
    Stream.of(
            ITextEditorActionConstants.UNDO,
            ITextEditorActionConstants.CUT,
            ITextEditorActionConstants.COPY,
            ITextEditorActionConstants.PASTE)
        .forEach(action -> addAction(menu, action));
    menu.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return type == IContentOutlinePage.class
        ? type.cast(new OutlinePage(this))
        : super.getAdapter(type);
  }

  @Override
  public void dispose() {
    unfollow.run();
    unfollow = () -> {};
    super.dispose();
  }
}
