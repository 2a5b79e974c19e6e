package org.mapwright.sirius;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ItemPropertyDescriptorDecorator;
import org.eclipse.emf.edit.provider.ReflectiveItemProvider;
import org.eclipse.emf.edit.provider.ReflectiveItemProviderAdapterFactory;
import org.mapwright.model.MapFile;
import org.mapwright.model.MapwrightPackage;

/**
 * Labels for the Model Explorer. Properties are only shown: a change that did not go through the
 * text would not be saved.
 */
public final class MapItems extends ReflectiveItemProviderAdapterFactory {
  public MapItems() {
    reflectiveItemProviderAdapter =
        new ReflectiveItemProvider(this) {
          @Override
          public String getText(Object object) {
            EObject element = (EObject) object;
            String kind = format(element.eClass().getName(), ' ');
            String step = Outline.lastStep(OpenMaps.id(element));
            return (kind + " " + URLDecoder.decode(step.substring(step.indexOf(':') + 1), UTF_8))
                .strip();
          }

          @Override
          public List<IItemPropertyDescriptor> getPropertyDescriptors(Object object) {
            return super.getPropertyDescriptors(object).stream()
                .filter(
                    property ->
                        property.getFeature(object) instanceof EAttribute
                            && !(object instanceof MapFile))
                .map(property -> readOnly(object, property))
                .toList();
          }
        };
  }

  private static IItemPropertyDescriptor readOnly(Object object, IItemPropertyDescriptor property) {
    return new ItemPropertyDescriptorDecorator(object, property) {
      @Override
      public boolean canSetProperty(Object owner) {
        return false;
      }
    };
  }

  @Override
  public boolean isFactoryForType(Object type) {
    return type == MapwrightPackage.eINSTANCE || super.isFactoryForType(type);
  }
}
