<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.sirius.componentization">
    <component id="org.mapwright.sirius" name="Mapwright" class="org.mapwright.sirius.Registration"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="mw" class="org.mapwright.sirius.MapResourceFactory"/>
  </extension>
  <extension point="org.eclipse.emf.edit.itemProviderAdapterFactories">
    <factory uri="urn:mapwright:model:1" class="org.mapwright.sirius.MapItems"
        supportedTypes="org.eclipse.emf.edit.provider.IEditingDomainItemProvider org.eclipse.emf.edit.provider.IStructuredItemContentProvider org.eclipse.emf.edit.provider.ITreeItemContentProvider org.eclipse.emf.edit.provider.IItemLabelProvider org.eclipse.emf.edit.provider.IItemPropertySource"/>
  </extension>
</plugin>
