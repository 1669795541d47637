<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.weir.ui.server.Startup"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="dev.weir.ui.server.servers" name="Servers" category="dev.weir.ui.views" icon="icons/server.svg"
        class="dev.weir.ui.server.tree.ServersView"/>
    <view id="dev.weir.ui.server.events" name="Events" category="dev.weir.ui.views" icon="icons/events.svg"
        class="dev.weir.ui.server.events.EventsView"/>
    <view id="dev.weir.ui.server.replay" name="Replay" category="dev.weir.ui.views" icon="icons/replay.svg"
        class="dev.weir.ui.server.replay.ReplayView"/>
  </extension>

  <!-- Deploy -->
  <extension point="org.eclipse.ui.commands">
    <command id="dev.weir.ui.server.deploy" name="Deploy" categoryId="dev.weir.ui.commands"
        description="Saves, builds and deploys the project, and starts the local server if need be"
        defaultHandler="dev.weir.ui.server.deploy.DeployHandler"/>
    <command id="dev.weir.ui.server.redeployOnSave" name="Redeploy on Save" categoryId="dev.weir.ui.commands"
        description="Redeploys a deployed project whenever one of its files is saved"
        defaultHandler="dev.weir.ui.server.deploy.RedeployOnSave">
      <state id="org.eclipse.ui.commands.toggleState" class="org.eclipse.ui.handlers.RegistryToggleState:false"/>
    </command>
    <command id="dev.weir.ui.server.replayHistory" name="Replay History" categoryId="dev.weir.ui.commands"
        description="Runs the edited rules over the application's history, and shows which alerts would change"
        defaultHandler="dev.weir.ui.server.replay.ReplayHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.weir.ui.server.deploy" icon="icons/deploy.svg"/>
    <image commandId="dev.weir.ui.server.replayHistory" icon="icons/replay.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="dev.weir.ui.server.deploy" sequence="F9" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.weir.ui.server.replayHistory" sequence="M2+F9"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="dev.weir.ui.server.toolbar" label="Weir">
        <command commandId="dev.weir.ui.server.deploy" mode="FORCE_TEXT" tooltip="Deploy"/>
        <command commandId="dev.weir.ui.server.redeployOnSave" style="toggle" icon="icons/redeploy.svg"
            tooltip="Redeploy on Save"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="menu:project?after=projStart">
      <command commandId="dev.weir.ui.server.deploy"/>
      <command commandId="dev.weir.ui.server.redeployOnSave" style="toggle"/>
      <command commandId="dev.weir.ui.server.replayHistory"/>
      <separator name="dev.weir.ui.server.afterDeploy" visible="true"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status">
      <toolbar id="dev.weir.ui.server.status" label="Weir deployment">
        <control id="dev.weir.ui.server.status.deployment" class="dev.weir.ui.server.deploy.DeployStatus"/>
      </toolbar>
    </menuContribution>
  </extension>

  <!-- Run As and Debug As -->
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="dev.weir.ui.server.debug" name="Weir Application" modes="debug" public="false"
        delegate="dev.weir.ui.server.deploy.DebugLaunch"
        sourceLocatorId="org.eclipse.jdt.launching.sourceLocator.JavaSourceLookupDirector"
        sourcePathComputerId="org.eclipse.jdt.launching.sourceLookup.javaSourcePathComputer"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="dev.weir.ui.server.debug.image" configTypeID="dev.weir.ui.server.debug"
        icon="icons/deploy.svg"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="dev.weir.ui.server.application" label="Weir Application" modes="run,debug" icon="icons/deploy.svg"
        class="dev.weir.ui.server.deploy.ApplicationShortcut">
      <contextualLaunch>
        <enablement>
          <count value="1"/>
          <iterate>
            <adapt type="org.eclipse.core.resources.IResource"><test property="dev.weir.inProject"/></adapt>
          </iterate>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>
</plugin>
