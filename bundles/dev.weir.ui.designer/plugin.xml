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
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="dev.weir.ui.designer.renameLayout" name="Network layout"
        class="dev.weir.ui.designer.LayoutFollower$OnRename">
      <enablement>
        <with variable="element">
          <instanceof value="org.eclipse.core.resources.IFile"/>
          <test property="org.eclipse.core.resources.extension" value="epn"/>
        </with>
      </enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="dev.weir.ui.designer.moveLayout" name="Network layout"
        class="dev.weir.ui.designer.LayoutFollower$OnMove">
      <enablement>
        <with variable="element">
          <instanceof value="org.eclipse.core.resources.IFile"/>
          <test property="org.eclipse.core.resources.extension" value="epn"/>
        </with>
      </enablement>
    </moveParticipant>
  </extension>
</plugin>
