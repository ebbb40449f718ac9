<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.pricemill</groupId>
    <artifactId>pricemill</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>benchmark</artifactId>
  <description>Pricemill beside Scrapy, on 19 made-up shops. Only benchmark/run runs it</description>

  <dependencies>
    <!-- benchmark/run takes every library from this module's target/lib. -->
    <dependency>
      <groupId>io.pricemill</groupId>
      <artifactId>standalone</artifactId>
    </dependency>
  </dependencies>
</project>
