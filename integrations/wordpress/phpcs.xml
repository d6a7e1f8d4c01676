<?xml version="1.0"?>
<ruleset name="Napoleon Solitaire">
  <file>plugin</file>
  <file>../../test/wordpress</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.CodeAnalysis.UnusedFunctionParameter"/>
  <!-- A plugin's main file and a script are there for their effects. -->
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>plugin/napoleon-solitaire.php</exclude-pattern>
    <exclude-pattern>test/wordpress/*</exclude-pattern>
  </rule>
</ruleset>
