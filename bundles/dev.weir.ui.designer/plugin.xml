<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="dev.weir.ui.designer.editor" name="Network Designer" icon="icons/network.svg" default="true"
        extensions="epn" class="dev.weir.ui.designer.NetworkEditor"
        contributorClass="dev.weir.ui.designer.NetworkEditorContributor">
      <contentTypeBinding contentTypeId="dev.weir.epn"/>
    </editor>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.weir.ui.designer.Preload"/>
  </extension>
</plugin>
