<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tiltbox</groupId>
    <artifactId>cabinet-app</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tiltbox-setup</artifactId>
  <description>cabinet.toml, the doctor, boot settings and wiring</description>

  <dependencies>
    <dependency>
      <groupId>tiltbox</groupId>
      <artifactId>tiltbox-store</artifactId>
    </dependency>
    <dependency>
      <groupId>tiltbox</groupId>
      <artifactId>tiltbox-ui</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <version>2.2.0</version>
    </dependency>
  </dependencies>
</project>
