<?xml version="1.0" encoding="UTF-8"?>
<!--
  The window manager of the workbench tests binds no button and no key. With click-to-focus it would hold each click
  until it next runs, and on a busy machine the keys that follow would reach the workbench first.
-->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <name>Clearlooks</name>
  </theme>
  <keyboard/>
  <mouse/>
</openbox_config>
