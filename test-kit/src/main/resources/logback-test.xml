<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{HH:mm:ss.SSS} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>

  <!-- Kafka warns of each retry while a topic, a group or the broker itself is starting or stopping. -->
  <logger name="kafka" level="ERROR"/>
  <logger name="org.apache.kafka" level="ERROR"/>
  <logger name="state.change.logger" level="ERROR"/>
  <!-- On a quick start the controller registers before it is elected, fails, and tries again. -->
  <logger name="kafka.server.ControllerRegistrationManager" level="OFF"/>
  <logger name="org.apache.kafka.server.controller.ControllerRegistrationManager" level="OFF"/>
  <!-- A pool warns of each connection that it loses when a test kills the database. -->
  <logger name="com.zaxxer.hikari.pool" level="ERROR"/>
  <!-- Having no Docker is no error here. -->
  <logger name="org.testcontainers.dockerclient" level="OFF"/>
  <logger name="org.testcontainers.DockerClientFactory" level="OFF"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
