<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs the bundle's *.mwe2 workflow if its grammar has changed. ANTLR only prints its warnings; here they fail the build. -->
<project name="generate-language" default="generate">
  <property name="stamp" location="src-gen/.generated"/>
  <uptodate property="fresh" targetfile="${stamp}">
    <srcresources>
      <fileset dir="src" includes="**/*.xtext **/*.mwe2"/>
      <fileset dir="${weir.root}/releng/language" includes="*.xml"/>
    </srcresources>
  </uptodate>

  <target name="generate" unless="fresh">
    <pathconvert property="workflow" dirsep="/"><fileset dir="src" includes="**/*.mwe2"/></pathconvert>
    <delete dir="src-gen"/>
    <mkdir dir="src-gen"/>
    <java classname="org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher" fork="true" outputproperty="log" resultproperty="status">
      <classpath><path refid="maven.plugin.classpath"/><pathelement location="src"/></classpath>
      <jvmarg line="-Xss16m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dsun.misc.unsafe.memory.access=allow"/>
      <arg value="/${workflow}"/>
      <arg value="-p"/>
      <arg value="root=${basedir}"/>
    </java>
    <fail message="The grammar has faults:${line.separator}${log}">
      <condition>
        <or>
          <isfailure code="${status}"/>
          <matches string="${log}" pattern="^(warning|error)\(\d+\)" multiline="true"/>
        </or>
      </condition>
    </fail>
    <touch file="${stamp}"/>
  </target>
</project>
