package org.mapwright.sirius;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.MapFile;
import org.mapwright.model.MapwrightFactory;

/**
 * A {@code .mw} file as Sirius holds it: its text, and an {@link Outline} that follows the text.
 * Saving writes that text, so nothing is ever printed anew from the model.
 */
public final class MapResource extends ResourceImpl {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private MapFile root = MapwrightFactory.eINSTANCE.createMapFile();
  private BiMap<String, EObject> ids = HashBiMap.create();

  /** The text that the ids are for. Undo changes the text behind this class's back. */
  private String identified = "";

  public MapResource(URI uri) {
    super(uri);
  }

  @Override
  protected void doLoad(InputStream in, Map<?, ?> options) throws IOException {
    root = MapwrightFactory.eINSTANCE.createMapFile();
    try {
      root.setText(UTF_8.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString());
    } catch (CharacterCodingException e) {
      throw new IOException(getURI().lastSegment() + " is not UTF-8; save it in that encoding", e);
    }
    setText(text());
    getContents().add(root);
  }

  @Override
  protected void doSave(OutputStream out, Map<?, ?> options) throws IOException {
    out.write(root.getText().getBytes(UTF_8));
  }

  public String text() {
    String text = Objects.toString(root.getText(), "");
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** Elements that are still there stay the same objects, so that their boxes stay in place. */
  public void setText(String text) {
    Outline outline = new Outline(text);
    outline.mergeInto(root, ids);
    root.setText((root.getText().startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + text);
    ids = outline.identify(root);
    identified = root.getText();
  }

  synchronized BiMap<String, EObject> ids() {
    if (root.getText() != null && !identified.equals(root.getText())) {
      ids = new Outline(text()).identify(root);
      identified = root.getText();
    }
    return ids;
  }

  /** By names, so that a diagram finds its elements after lines were added above them. */
  @Override
  public String getURIFragment(EObject element) {
    return ids().inverse().getOrDefault(element, element instanceof MapFile ? "/" : "gone");
  }

  @Override
  public @Nullable EObject getEObject(String fragment) {
    return fragment.equals("/") && !getContents().isEmpty()
        ? root
        : isLoaded() ? ids().get(fragment) : null;
  }
}
