package org.mapwright.project;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Engine;

/** Loads compiled engines and their scripts from memory. */
final class EngineLoader extends ClassLoader {
  private final Map<String, byte[]> files;

  EngineLoader(Map<String, byte[]> files, List<Path> libraries) {
    super(libraryLoader(libraries));
    this.files = files;
  }

  /** The runtime, and a project's jars. */
  static ClassLoader libraryLoader(List<Path> libraries) {
    URL[] urls = new URL[libraries.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = libraries.get(i).toUri().toURL();
      }
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
    return new URLClassLoader(urls, Engine.class.getClassLoader());
  }

  Engine engine() {
    try {
      return (Engine) loadClass(Engine.CLASS_NAME).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = files.get(name.replace('.', '/') + ".class");
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] bytes = files.get(name);
    return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
  }
}
