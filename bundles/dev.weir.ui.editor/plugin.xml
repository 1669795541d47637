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
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.actionSet.presentation"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.actionSet.annotationNavigation"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoNextAnnotation"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoPreviousAnnotation"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoLastEditPosition"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoNextEditPosition"/>
      <hiddenToolBarItem id="org.eclipse.ui.window.pinEditor"/>
      <hiddenToolBarItem id="org.eclipse.search.searchActionSet"/>
    </perspectiveExtension>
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
</plugin>
