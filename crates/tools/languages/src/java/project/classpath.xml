<?xml version="1.0" encoding="UTF-8"?>
<classpath>
  <classpathentry kind="src" path="answers"/>
  <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
  <classpathentry kind="output" path="target/classes"/>
</classpath>
