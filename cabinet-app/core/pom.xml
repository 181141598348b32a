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

  <artifactId>tiltbox-core</artifactId>
  <description>Modes, money, scores, settings and the menu's model. Pure.</description>

  <dependencies>
    <dependency>
      <groupId>tiltbox</groupId>
      <artifactId>tiltbox-games</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.zxing</groupId>
      <artifactId>core</artifactId>
      <version>3.5.4</version>
    </dependency>
  </dependencies>
</project>
