package org.mapwright.workbench.editor;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.handlers.IHandlerService;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Change;
import org.mapwright.workbench.projects.Changes;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.views.ReferencesView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Ids;

/** What the editor's commands do at one caret. */
record EditorCommands(MapEditor editor, Focus.Caret caret) {
  private static final Map<String, Consumer<EditorCommands>> ALL =
      Map.of(
          "definition", EditorCommands::definition,
          "references", EditorCommands::references,
          "lineage", EditorCommands::lineage,
          "rename", EditorCommands::rename,
          "format", EditorCommands::format,
          "comment", EditorCommands::comment);

  static void activate(MapEditor editor) {
    IHandlerService handlers = editor.getSite().getService(IHandlerService.class);
    ALL.forEach(
        (name, command) ->
            handlers.activateHandler(
                Ids.of(name),
                new AbstractHandler() {
                  @Override
                  public @Nullable Object execute(ExecutionEvent event) {
                    editor
                        .caret()
                        .ifPresent(caret -> command.accept(new EditorCommands(editor, caret)));
                    return null;
                  }
                }));
  }

  static void addTo(IMenuManager menu, MapEditor editor) {
    Ids.addCommands(
        menu, editor.getSite(), "definition references lineage - rename format comment");
  }

  private EditorServices services() {
    return caret.project().services();
  }

  private <T> void ask(Supplier<T> question, Consumer<T> answer) {
    Background.ask(editor.viewer().getTextWidget(), question, answer);
  }

  void definition() {
    ask(
        () ->
            services().definitions(caret.file(), caret.offset()).stream()
                .filter(span -> services().texts().containsKey(span.file()))
                .findFirst(),
        found ->
            found.ifPresentOrElse(
                span -> Navigation.open(caret.project(), span),
                () -> editor.tell("Nothing here is declared in this project.", true)));
  }

  private void references() {
    ((ReferencesView) Navigation.view(Ids.of("references"))).find(caret);
  }

  private void lineage() {
    Focus.moveTo(caret);
    Navigation.view(Ids.of("lineage"));
  }

  private void rename() {
    ask(
        () ->
            services()
                .renamable(caret.file(), caret.offset())
                .in(services().texts().getOrDefault(caret.file(), "")),
        name -> {
          InputDialog dialog =
              new InputDialog(
                  Navigation.shell(),
                  "Rename",
                  "New name for " + name + ", in all files:",
                  name,
                  typed -> typed.isBlank() ? "" : null);
          if (dialog.open() == Window.OK) {
            change(
                "Rename",
                services ->
                    services.rename(caret.file(), caret.offset(), dialog.getValue().strip()));
          }
        });
  }

  private void format() {
    change("Format", services -> services.format(caret.file()));
  }

  private void change(String title, Function<EditorServices, Change> edit) {
    Changes.make(
        caret.project(),
        edit,
        document -> {},
        why -> MessageDialog.openInformation(Navigation.shell(), title, why));
  }

  private void comment() {
    String text = editor.viewer().getDocument().get();
    boolean commented =
        text.substring(text.lastIndexOf('\n', caret.offset() - 1) + 1)
            .stripLeading()
            .startsWith("//");
    editor
        .viewer()
        .doOperation(commented ? ITextOperationTarget.STRIP_PREFIX : ITextOperationTarget.PREFIX);
  }
}
