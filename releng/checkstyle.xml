<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- What the formatter and Error Prone do not cover. -->
<module name="Checker">
  <module name="SuppressWarningsFilter"/>
  <module name="FileLength"><property name="max" value="450"/></module>
  <!-- Xtend has no linter of its own, so two patterns hold it to declared types. -->
  <module name="RegexpSingleline">
    <property name="fileExtensions" value="xtend"/>
    <property name="format" value="\bdef (static )?(&lt;\w+&gt; )?\w+\("/>
    <property name="message" value="Declare the method's type."/>
  </module>
  <module name="RegexpSingleline">
    <property name="fileExtensions" value="xtend"/>
    <property name="format" value="\b(val|var) \w+ ="/>
    <property name="message" value="Declare the variable's type."/>
  </module>
  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>
    <module name="AvoidStarImport"/>
    <module name="CyclomaticComplexity">
      <property name="max" value="12"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="IllegalType">
      <property name="illegalClassNames" value="var"/>
    </module>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Utils?|Manager|Helper)$)[A-Z][A-Za-z0-9]*$"/>
    </module>
    <module name="UnusedLocalVariable"/>
  </module>
</module>
