FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --quiet -Dquick -Dspring-boot.repackage.skip=false --projects standalone --also-make package

FROM eclipse-temurin:17-jre-jammy AS runtime
# curl is for the health checks. A new volume takes its owner from /data.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home pricemill \
    && install --directory --owner pricemill /data
USER 10001
WORKDIR /config

# The pricemill command, for accept and export.
FROM runtime AS cli
COPY --from=build /src/standalone/target/lib /app/lib
COPY --from=build /src/standalone/target/pricemill.jar /app/
ENTRYPOINT ["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", "/app/pricemill.jar:/app/lib/*", \
    "io.pricemill.standalone.Pricemill", "--data", "/data"]

# One service: collector, validator, matcher, publisher or monitor.
FROM runtime AS service
ARG SERVICE
COPY --from=build /src/${SERVICE}-service/target/${SERVICE}-service-app.jar /app/service.jar
EXPOSE 8080
ENTRYPOINT ["java", "-XX:+UseSerialGC", "-Xms64m", "-Xmx512m", "-jar", "/app/service.jar"]
