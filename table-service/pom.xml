<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.caspian</groupId>
    <artifactId>caspian</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>table-service</artifactId>
  <description>Table names, versions and their lifetime; loading</description>

  <dependencies>
    <dependency>
      <groupId>dev.caspian</groupId>
      <artifactId>api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.caspian</groupId>
      <artifactId>grid</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.caspian</groupId>
      <artifactId>language</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-jackson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-data-jpa</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
  </dependencies>
</project>
