FROM maven:3.9.11-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --quiet -Dquick -Dspring-boot.repackage.skip=false --projects standalone --also-make package

FROM eclipse-temurin:17.0.20_8-jre-jammy AS runtime
# curl is for the health checks. New volumes take their owner from /data and /config.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home pricemill \
    && install --directory --owner pricemill /data /config
USER 10001
WORKDIR /config

# Copies pricemill.yml to the services whenever it changes.
FROM runtime AS configuration
COPY --chmod=755 ops/compose/follow-configuration /usr/local/bin/
ENTRYPOINT ["follow-configuration"]

# The pricemill command, for accept and export.
FROM runtime AS cli
COPY --from=build /src/standalone/target/lib /app/lib
COPY --from=build /src/standalone/target/pricemill.jar /app/
ENTRYPOINT ["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:MaxRAMPercentage=70", \
    "-cp", "/app/pricemill.jar:/app/lib/*", "io.pricemill.standalone.Pricemill", "--data", "/data"]

# The made-up shops of the demo profile.
FROM cli AS demo-shops
ENTRYPOINT ["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:MaxRAMPercentage=50", \
    "-cp", "/app/lib/*", "io.pricemill.simulator.demo.DemoShops"]

# One service: collector, validator, matcher, publisher or monitor.
FROM runtime AS service
ARG SERVICE
COPY --from=build /src/${SERVICE}-service/target/${SERVICE}-service-app.jar /app/service.jar
EXPOSE 8080
ENTRYPOINT ["java", "-XX:+UseSerialGC", "-Xms64m", "-XX:MaxRAMPercentage=60", "-jar", "/app/service.jar"]
