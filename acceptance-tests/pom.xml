<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.pricemill</groupId>
    <artifactId>pricemill</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>acceptance-tests</artifactId>
  <description>The built product, used as its operator would</description>

  <dependencies>
    <dependency>
      <groupId>io.pricemill</groupId>
      <artifactId>benchmark</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.pricemill</groupId>
      <artifactId>standalone</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.pricemill</groupId>
      <artifactId>distribution</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.pricemill</groupId>
      <artifactId>test-kit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.bytebuddy</groupId>
      <artifactId>byte-buddy</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>selenium</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- These tests wait on processes for much of their time. This order tries the archive while the class data
               that the others wait for is made, and starts the longest, in compose, early. -->
          <forkCount>2</forkCount>
          <runOrder>reversealphabetical</runOrder>
          <systemPropertyVariables>
            <pricemill.version>${project.version}</pricemill.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
