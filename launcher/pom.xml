<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>descent</groupId>
    <artifactId>descent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>launcher</artifactId>
  <description>The command line, manifests, plugin loading and the package</description>
</project>
