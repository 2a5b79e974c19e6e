package org.mapwright.language;

import static java.util.Objects.requireNonNull;

import com.google.inject.Injector;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.mapwright.model.MapwrightPackage;

/** Creates the injector and registers the language with EMF. */
public class MwStandaloneSetup extends MwStandaloneSetupGenerated {
  private static final class Shared {
    static final Injector INJECTOR = new MwStandaloneSetup().createInjectorAndDoEMFRegistration();
  }

  /** The injector of this process, made on first use. */
  public static Injector injector() {
    return Shared.INJECTOR;
  }

  @Override
  public Injector createInjectorAndDoEMFRegistration() {
    // Xtext does not register an imported package, and outside OSGi nothing reads plugin.xml.
    requireNonNull(MapwrightPackage.eINSTANCE);
    // The inherited set-up makes a second injector for the Terminals grammar, only to do this.
    requireNonNull(XtextPackage.eINSTANCE);
    Resource.Factory.Registry.INSTANCE
        .getExtensionToFactoryMap()
        .putIfAbsent("xtextbin", new BinaryGrammarResourceFactoryImpl());
    Injector injector = createInjector();
    // The Sirius viewpoint has a factory of its own, which leaves all but its own files to Xtext.
    Map<String, Object> factories = Resource.Factory.Registry.INSTANCE.getExtensionToFactoryMap();
    Optional<Object> viewpoint = Optional.ofNullable(factories.get("mw"));
    register(injector);
    viewpoint.ifPresent(factory -> factories.put("mw", factory));
    return injector;
  }
}
