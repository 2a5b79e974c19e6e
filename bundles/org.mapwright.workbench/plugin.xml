<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.mapwright.workbench.product.Application"/></application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.mapwright.workbench.application" name="Mapwright">
      <property name="appName" value="Mapwright"/>
      <property name="windowImages" value="icons/logo16.svg,icons/logo.svg,icons/logo256.svg"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
    </product>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.mapwright.workbench.perspective" name="Mapwright" icon="icons/logo16.svg" class="org.mapwright.workbench.product.Perspective"/>
  </extension>

  <!-- In the product, and not in an IDE, what Eclipse offers to programmers is left out. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.mapwright.workbench.ide" name="Eclipse IDE">
      <enabledWhen><not><systemTest property="mapwright.product" value="on"/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.mapwright.workbench.ide" pattern="org\.eclipse\.(team\.ui|compare|urischeme)/.*"/>
    <activityPatternBinding activityId="org.mapwright.workbench.ide" pattern="org\.eclipse\.ui\.ide/.*(wizards\.(import\.ExternalProject|new\.project)|importer\.wizard|\.views\.(BookmarkView|TaskList|AllMarkersView)|resourcePerspective|BuildOrder|LinkedResources|Startup|FileStates|Natures|propertypages\.(project|resource\.filters)).*"/>
    <activityPatternBinding activityId="org.mapwright.workbench.ide" pattern=".*/.*(ShowIn|showIn|smartimport|ConfigureProject|configureProject|[bB]ookmark|[aA]ddTask|Spelling|QuickDiff|Globalization).*"/>
  </extension>

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.mapwright.map" name="Mapwright Map" base-type="org.eclipse.core.runtime.text"
        file-extensions="mw" default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.mapwright.workbench.editor" name="Map Editor" icon="icons/map.svg" default="true"
        class="org.mapwright.workbench.editor.MapEditor" contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.mapwright.map"/>
    </editor>
    <editor id="org.mapwright.workbench.welcome" name="Welcome" icon="icons/logo16.svg" class="org.mapwright.workbench.start.Welcome"/>
  </extension>
  <extension id="nature" name="Mapwright" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.mapwright.workbench.projects.Nature"/></runtime>
    <builder id="org.mapwright.workbench.builder"/>
  </extension>
  <extension id="builder" name="Mapwright Checks" point="org.eclipse.core.resources.builders">
    <builder hasNature="true"><run class="org.mapwright.workbench.projects.Builder"/></builder>
  </extension>
  <extension id="problem" name="Map Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension id="fileProblem" name="Project Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.mapwright.workbench.occurrence"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.mapwright.workbench.occurrence" label="Occurrences in Maps"
        colorPreferenceKey="mapwright.occurrence.color" colorPreferenceValue="140,160,185"
        textPreferenceKey="mapwright.occurrence" textPreferenceValue="true"
        textStylePreferenceKey="mapwright.occurrence.style" textStylePreferenceValue="BOX"
        overviewRulerPreferenceKey="mapwright.occurrence.overview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="mapwright.occurrence.ruler" verticalRulerPreferenceValue="false"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.mapwright.workbench.problem" class="org.mapwright.workbench.editor.MarkerFixes"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.mapwright.workbench.wizard" name="Mapwright Project" icon="icons/logo16.svg" project="true"
        class="org.mapwright.workbench.start.ProjectWizard" finalPerspective="org.mapwright.workbench.perspective"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <category id="org.mapwright.workbench" name="Mapwright"/>
    <view id="org.mapwright.workbench.objects" name="Objects" icon="icons/object.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.views.ObjectsView"/>
    <view id="org.mapwright.workbench.mapping" name="Mapping Table" icon="icons/mapping.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.tables.MappingView"/>
    <view id="org.mapwright.workbench.valueSets" name="Value Sets" icon="icons/value_set.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.tables.ValueSetView"/>
    <view id="org.mapwright.workbench.coverage" name="Coverage" icon="icons/coverage.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.views.CoverageView"/>
    <view id="org.mapwright.workbench.lineage" name="Lineage" icon="icons/lineage.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.views.LineageView"/>
    <view id="org.mapwright.workbench.diagram" name="Diagram" icon="icons/diagram.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.diagram.DiagramView"/>
    <view id="org.mapwright.workbench.references" name="References" icon="icons/search.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.views.ReferencesView"/>
    <view id="org.mapwright.workbench.preview" name="Preview" icon="icons/preview.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.results.PreviewView"/>
    <view id="org.mapwright.workbench.jobs" name="Jobs" icon="icons/job.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.jobs.JobsView"/>
    <view id="org.mapwright.workbench.runs" name="Runs" icon="icons/folder.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.jobs.RunsView"/>
    <view id="org.mapwright.workbench.results" name="Results" icon="icons/results.svg"
        category="org.mapwright.workbench" class="org.mapwright.workbench.results.ResultsView"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.mapwright.workbench.editing" name="Editing Maps" parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.mapwright.workbench" name="Mapwright"/>
    <command id="org.mapwright.workbench.newProject" name="New Project…" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.openProject" name="Open Project…" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.removeProject" name="Remove Project from Workbench" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.import" name="Import Structures…" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.newMap" name="New Map File…" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.welcome" name="Welcome" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.theme" name="Switch Light / Dark Theme" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.check" name="Check" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.test" name="Test" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.generate" name="Generate…" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.publish" name="Publish" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.run" name="Run" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.runWith" name="Run With…" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.stop" name="Stop" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Stop"/>
    <command id="org.mapwright.workbench.search" name="Go to Declaration by Name…" categoryId="org.mapwright.workbench"
        defaultHandler="org.mapwright.workbench.actions.Commands"/>
    <command id="org.mapwright.workbench.definition" name="Go to Definition" categoryId="org.mapwright.workbench"/>
    <command id="org.mapwright.workbench.references" name="Find References" categoryId="org.mapwright.workbench"/>
    <command id="org.mapwright.workbench.rename" name="Rename…" categoryId="org.mapwright.workbench"/>
    <command id="org.mapwright.workbench.format" name="Format" categoryId="org.mapwright.workbench"/>
    <command id="org.mapwright.workbench.comment" name="Toggle Comment" categoryId="org.mapwright.workbench"/>
    <command id="org.mapwright.workbench.lineage" name="Show Lineage" categoryId="org.mapwright.workbench"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.mapwright.workbench.newProject" icon="icons/add.svg"/>
    <image commandId="org.mapwright.workbench.openProject" icon="icons/folder.svg"/>
    <image commandId="org.mapwright.workbench.newMap" icon="icons/map.svg"/>
    <image commandId="org.mapwright.workbench.import" icon="icons/import.svg"/>
    <image commandId="org.mapwright.workbench.welcome" icon="icons/logo16.svg"/>
    <image commandId="org.mapwright.workbench.check" icon="icons/check.svg"/>
    <image commandId="org.mapwright.workbench.test" icon="icons/test.svg"/>
    <image commandId="org.mapwright.workbench.generate" icon="icons/generate.svg"/>
    <image commandId="org.mapwright.workbench.publish" icon="icons/publish.svg"/>
    <image commandId="org.mapwright.workbench.run" icon="icons/run.svg"/>
    <image commandId="org.mapwright.workbench.stop" icon="icons/stop.svg"/>
    <image commandId="org.mapwright.workbench.search" icon="icons/search.svg"/>
    <image commandId="org.mapwright.workbench.references" icon="icons/search.svg"/>
    <image commandId="org.mapwright.workbench.lineage" icon="icons/lineage.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.mapwright.workbench.keys" name="Mapwright" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.mapwright.workbench.newProject" sequence="M1+N" schemeId="org.mapwright.workbench.keys"/>
    <key commandId="org.mapwright.workbench.openProject" sequence="M1+O" schemeId="org.mapwright.workbench.keys"/>
    <key commandId="org.mapwright.workbench.check" sequence="F7" schemeId="org.mapwright.workbench.keys"/>
    <key commandId="org.mapwright.workbench.test" sequence="F8" schemeId="org.mapwright.workbench.keys"/>
    <key commandId="org.mapwright.workbench.run" sequence="F9" schemeId="org.mapwright.workbench.keys"/>
    <key commandId="org.mapwright.workbench.runWith" sequence="M2+F9" schemeId="org.mapwright.workbench.keys"/>
    <key commandId="org.mapwright.workbench.search" sequence="M1+T" schemeId="org.mapwright.workbench.keys"/>
    <key commandId="org.mapwright.workbench.definition" sequence="F3" contextId="org.mapwright.workbench.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.mapwright.workbench.references" sequence="M1+M2+G" contextId="org.mapwright.workbench.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.mapwright.workbench.rename" sequence="F2" contextId="org.mapwright.workbench.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.mapwright.workbench.format" sequence="M1+M2+F" contextId="org.mapwright.workbench.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.mapwright.workbench.comment" sequence="M1+/" contextId="org.mapwright.workbench.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.mapwright.workbench.lineage" sequence="F4" contextId="org.mapwright.workbench.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.mapwright.workbench.migration" label="Migration" mnemonic="M">
        <command commandId="org.mapwright.workbench.check"/>
        <command commandId="org.mapwright.workbench.test"/>
        <command commandId="org.mapwright.workbench.generate"/>
        <command commandId="org.mapwright.workbench.publish"/>
        <separator name="running" visible="true"/>
        <command commandId="org.mapwright.workbench.run"/>
        <command commandId="org.mapwright.workbench.runWith"/>
        <command commandId="org.mapwright.workbench.stop"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.mapwright.workbench.toolbar" label="Migration">
        <command commandId="org.mapwright.workbench.check" label="Check" mode="FORCE_TEXT" tooltip="Find the mistakes in the maps"/>
        <separator name="test" visible="true"/>
        <command commandId="org.mapwright.workbench.test" label="Test" mode="FORCE_TEXT" tooltip="Run the maps' own tests"/>
        <separator name="generate" visible="true"/>
        <command commandId="org.mapwright.workbench.generate" label="Generate" mode="FORCE_TEXT" tooltip="Write the engines as a Maven project"/>
        <separator name="publish" visible="true"/>
        <command commandId="org.mapwright.workbench.publish" label="Publish" mode="FORCE_TEXT" tooltip="Write the Target Map's requirements"/>
        <separator name="run" visible="true"/>
        <command commandId="org.mapwright.workbench.run" label="Run" mode="FORCE_TEXT" tooltip="Migrate"/>
        <separator name="stop" visible="true"/>
        <command commandId="org.mapwright.workbench.stop" label="Stop" mode="FORCE_TEXT" tooltip="Cancel what is running"/>
      </toolbar>
    </menuContribution>
  </extension>
</plugin>
