<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Rules that find faults. Layout is the formatter's job. Waive one with @SuppressWarnings("checkstyle:Name"). -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="SuppressWarningsFilter"/>
  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>
    <module name="AvoidStarImport"/>
    <module name="CovariantEquals"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="NoFinalizer"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
    <module name="RegexpSinglelineJava">
      <property name="id" value="DefaultLocale"/>
      <property name="format" value="\.to(Lower|Upper)Case\(\)|String::to(Lower|Upper)Case"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="Pass Locale.ROOT: in a Turkish locale, I and i are not a pair."/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="id" value="SkippedTest"/>
      <property name="format" value="^\s*@Disabled\b"/>
      <property name="message" value="Mend the test or delete it."/>
    </module>
  </module>
</module>
