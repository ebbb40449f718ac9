name: pricemill

x-environment: &environment
  PRICEMILL_CONFIG: /config/pricemill.yml
  PRICEMILL_DATA: /data
  PRICEMILL_ADDRESS: 0.0.0.0
  PRICEMILL_PORT: "8080"
  PRICEMILL_DATABASE_URL: jdbc:postgresql://postgres:5432/pricemill
  PRICEMILL_DATABASE_USER: pricemill
  PRICEMILL_DATABASE_PASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env and set it there}
  PRICEMILL_KAFKA_SERVERS: kafka:9092
  PRICEMILL_COMMAND: docker compose run --rm cli

# The long form fails on a missing file, where the short one would create a folder of that name.
x-configuration: &configuration
  type: bind
  source: ./pricemill.yml
  target: /config/pricemill.yml
  read_only: true
  bind: { create_host_path: false }

x-logging: &logging
  driver: local # rotates, unlike the default

x-client: &client
  env_file: .env
  environment: *environment
  volumes: [*configuration]
  depends_on:
    postgres: { condition: service_healthy }
    kafka: { condition: service_healthy }

x-service: &service
  <<: *client
  restart: unless-stopped
  logging: *logging
  healthcheck:
    test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/actuator/health"]
    interval: 15s
    timeout: 15s
    start_period: 2m

services:
  collector:
    <<: *service
    build: { context: ., target: service, args: { SERVICE: collector } }

  validator:
    <<: *service
    build: { context: ., target: service, args: { SERVICE: validator } }

  matcher:
    <<: *service
    build: { context: ., target: service, args: { SERVICE: matcher } }

  publisher:
    <<: *service
    build: { context: ., target: service, args: { SERVICE: publisher } }
    volumes: [*configuration, "site:/data"]
    ports: ["127.0.0.1:8470:8080"]

  monitor:
    <<: *service
    build: { context: ., target: service, args: { SERVICE: monitor } }

  cli:
    <<: *client
    profiles: [cli]
    build: { context: ., target: cli }
    volumes: [*configuration, "site:/data"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_DB: pricemill
      POSTGRES_USER: pricemill
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env and set it there}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the image's first-time set-up runs a server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pricemill]
      interval: 5s
      start_period: 1m

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    logging: *logging
    environment:
      KAFKA_HEAP_OPTS: -Xms128m -Xmx512m
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: "1"
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "1"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:9092", --list]
      interval: 20s
      timeout: 20s
      start_period: 1m

volumes:
  postgres:
  kafka:
  site:
