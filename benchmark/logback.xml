<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps the embedded servers' lines out of the figures. -->
<configuration>
  <root level="OFF"/>
</configuration>
