<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- The product and its perspective -->
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.eclipse.ui.ide.workbench" name="Weir">
      <property name="appName" value="Weir"/>
      <property name="aboutText" value="Weir: event queries, from the rule to the microsecond."/>
      <property name="aboutImage" value="icons/weir-128.png"/>
      <property name="windowImages" value="icons/weir.svg,icons/weir-128.png"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="dev.weir.ui.perspective" name="Weir" icon="icons/weir.svg"
        class="dev.weir.ui.editor.workbench.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="dev.weir.ui.perspective">
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoLastEditPosition"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoNextEditPosition"/>
      <hiddenToolBarItem id="org.eclipse.ui.window.pinEditor"/>
    </perspectiveExtension>
  </extension>
  <!-- The product has no team provider, so plugin_customization.ini switches this off. Other products keep it. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="dev.weir.ui.team" name="Team menus"/>
    <activityPatternBinding activityId="dev.weir.ui.team" pattern="org\.eclipse\.team\.ui/.*"/>
    <defaultEnablement id="dev.weir.ui.team"/>
  </extension>
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonFilter id="dev.weir.ui.editor.libraryFilter" name="JRE and Weir libraries" activeByDefault="true"
        description="Hides the class path containers of a project">
      <filterExpression><instanceof value="org.eclipse.jdt.internal.ui.packageview.ClassPathContainer"/></filterExpression>
    </commonFilter>
  </extension>
  <extension point="org.eclipse.ui.navigator.viewer">
    <viewerContentBinding viewerId="org.eclipse.ui.navigator.ProjectExplorer">
      <includes><contentExtension pattern="dev.weir.ui.editor.libraryFilter"/></includes>
    </viewerContentBinding>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="dev.weir.ui.views" name="Weir"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.weir.ui.editor.workbench.Startup"/>
  </extension>
  <extension point="org.eclipse.jdt.core.classpathContainerInitializer">
    <classpathContainerInitializer id="dev.weir.LIBRARIES" class="dev.weir.ui.editor.workbench.Libraries"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="dev.weir.ui.commands" name="Weir"/>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="dev.weir.ui.editor.projectTester" namespace="dev.weir" properties="inProject,hasScenarios"
        type="org.eclipse.core.resources.IResource" class="dev.weir.ui.editor.workbench.WeirProjectTester"/>
  </extension>

  <!-- Files -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="dev.weir.source" name="Weir source" base-type="org.eclipse.core.runtime.text"
        default-charset="UTF-8"/>
    <content-type id="dev.weir.epl" name="EPL rules" base-type="dev.weir.source" file-extensions="epl"/>
    <content-type id="dev.weir.epn" name="Event processing network" base-type="dev.weir.source" file-extensions="epn"/>
  </extension>

  <!-- The editor -->
  <extension point="org.eclipse.ui.editors">
    <editor id="dev.weir.ui.editor.source" name="Weir Editor" icon="icons/rules.svg" default="true"
        class="dev.weir.ui.editor.SourceEditor" contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor">
      <contentTypeBinding contentTypeId="dev.weir.epl"/>
      <contentTypeBinding contentTypeId="dev.weir.source"/>
    </editor>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="dev.weir.epl" icon="icons/rules.svg"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="dev.weir.source" class="dev.weir.ui.editor.source.Colouring"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler contentType="dev.weir.source" class="dev.weir.ui.editor.source.Folding"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler contentType="dev.weir.source" class="dev.weir.ui.editor.source.Occurrences"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="dev.weir.source" class="dev.weir.ui.editor.source.Brackets"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="dev.weir.source" class="dev.weir.ui.editor.assist.CompletionProcessor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider contentType="dev.weir.source" class="dev.weir.ui.editor.assist.Hovers"/>
  </extension>
  <extension point="org.eclipse.core.filebuffers.documentSetup">
    <participant contentTypeId="dev.weir.source" class="dev.weir.ui.editor.source.Brackets$Setup"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="dev.weir.ui.editor.definitions" name="Weir definition"
        targetId="org.eclipse.ui.genericeditor.GenericEditor" class="dev.weir.ui.editor.navigation.DefinitionLink$Detector"/>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="dev.weir.ui.editor.references" class="dev.weir.ui.editor.navigation.ReferencesPage"
        searchResultClass="dev.weir.ui.editor.navigation.ReferenceResult"/>
  </extension>
  <extension id="problem" name="Weir Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="dev.weir.ui.editor.problem" class="dev.weir.ui.editor.assist.QuickFixes"/>
  </extension>

  <!-- Its commands and keys -->
  <extension point="org.eclipse.ui.contexts">
    <context id="dev.weir.ui.editor.context" name="Editing Weir Source"
        parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.weir.ui.editor.openDefinition" name="Open Definition" categoryId="dev.weir.ui.commands"/>
    <command id="dev.weir.ui.editor.rename" name="Rename in Rules and Networks" categoryId="dev.weir.ui.commands"/>
    <command id="dev.weir.ui.editor.format" name="Format Rules or Network" categoryId="dev.weir.ui.commands"/>
    <command id="dev.weir.ui.editor.toggleComment" name="Toggle Comment" categoryId="dev.weir.ui.commands"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="dev.weir.ui.editor.openDefinition" sequence="F3" contextId="dev.weir.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.weir.ui.editor.rename" sequence="M2+M3+R" contextId="dev.weir.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.weir.ui.editor.format" sequence="M1+M2+F" contextId="dev.weir.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.weir.ui.editor.toggleComment" sequence="M1+/" contextId="dev.weir.ui.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <!-- Its colours -->
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="dev.weir.ui.colours" label="Weir"/>
    <colorDefinition id="dev.weir.ui.colour.keyword" label="Keywords" value="127,0,85"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.comment" label="Comments" value="96,112,124"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.string" label="Strings" value="6,115,50"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.number" label="Numbers" value="23,80,235"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.annotation" label="Annotations" value="128,106,0"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.parameter" label="Parameters" value="170,70,0"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.type" label="Event types and classes" value="0,110,120"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.property" label="Properties and settings" value="20,60,150"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.alias" label="Aliases and pattern tags" value="130,65,50"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.variable" label="Variables" value="110,55,170"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.function" label="Functions" value="121,84,20"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.window" label="Windows and adapter kinds" value="180,70,10"
        categoryId="dev.weir.ui.colours"/>
    <colorDefinition id="dev.weir.ui.colour.node" label="Nodes" value="0,95,170"
        categoryId="dev.weir.ui.colours"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- Tests and the playground -->
  <extension point="org.eclipse.ui.views">
    <view id="dev.weir.ui.editor.tests" name="Weir Tests" category="dev.weir.ui.views" icon="icons/test.svg"
        class="dev.weir.ui.editor.scenario.TestsView"/>
    <view id="dev.weir.ui.editor.playground" name="Playground" category="dev.weir.ui.views" icon="icons/playground.svg"
        class="dev.weir.ui.editor.playground.PlaygroundView"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="dev.weir.ui.editor.test" label="Weir Test" modes="run" icon="icons/test.svg"
        class="dev.weir.ui.editor.scenario.TestShortcut">
      <contextualLaunch>
        <enablement>
          <count value="1"/>
          <iterate>
            <adapt type="org.eclipse.core.resources.IResource"><test property="dev.weir.hasScenarios"/></adapt>
          </iterate>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>

  <!-- The welcome page and the tutorial -->
  <extension point="org.eclipse.ui.editors">
    <editor id="dev.weir.ui.editor.welcome" name="Welcome" icon="icons/weir.svg"
        class="dev.weir.ui.editor.welcome.WelcomePage"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="dev.weir.ui.editor.tutorial" name="Tutorial" category="dev.weir.ui.views" icon="icons/weir.svg"
        class="dev.weir.ui.editor.welcome.TutorialView"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.weir.ui.editor.welcome" name="Welcome to Weir" categoryId="dev.weir.ui.commands"
        defaultHandler="dev.weir.ui.editor.welcome.WelcomePage$Command"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?before=helpStart">
      <command commandId="dev.weir.ui.editor.welcome" icon="icons/weir.svg"/>
    </menuContribution>
  </extension>

  <!-- New projects -->
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="dev.weir.ui.editor.newProject" name="Weir Project" project="true" icon="icons/weir.svg"
        class="dev.weir.ui.editor.wizard.NewProjectWizard" finalPerspective="dev.weir.ui.perspective">
      <description>Create a Weir project from a template or a sample</description>
    </wizard>
  </extension>
</plugin>
