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
  # Services get .env, since pricemill.yml may name any variable. These lines withhold the passwords in it.
  POSTGRES_PASSWORD: ""
  PRICEMILL_CONSOLE_PASSWORD: ""
  GRAFANA_PASSWORD: ""
  # Without the console's password, these would stop a command.
  PRICEMILL_CONSOLE_ADDRESS: ""
  PRICEMILL_CONSOLE_HOSTS: ""

# Every service checks the whole configuration, which refuses these when they are empty.
x-no-publishing-keys: &no-publishing-keys
  CLOUDFLARE_API_TOKEN: withheld
  IMAGES_ACCESS_KEY: withheld
  IMAGES_SECRET_KEY: withheld

x-no-secrets: &no-secrets
  <<: [*environment, *no-publishing-keys]
  DISCORD_WEBHOOK: ""

# The long form fails on a missing file, where the short one would create a folder of that name.
x-configuration-file: &configuration-file
  type: bind
  source: ./pricemill.yml
  target: /config/pricemill.yml
  read_only: true
  bind: { create_host_path: false }

x-configuration-copy: &configuration-copy
  type: volume
  source: configuration
  target: /config
  read_only: true
  volume: { nocopy: true }

x-unprivileged: &unprivileged
  user: "10001"
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-server: &server
  <<: *unprivileged
  restart: unless-stopped
  stop_grace_period: 30s
  logging:
    driver: local # rotates, unlike the default

x-stores: &stores
  postgres: { condition: service_healthy }
  kafka: { condition: service_healthy }

x-service: &service
  <<: *server
  mem_limit: ${SERVICE_MEMORY:-1g}
  env_file: .env
  environment: *no-secrets
  volumes: [*configuration-copy]
  depends_on:
    <<: *stores
    configuration: { condition: service_healthy }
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
    environment: *environment
    volumes: [*configuration-copy, "site:/data"]
    ports: ["127.0.0.1:8470:8080"]

  monitor:
    <<: *service
    build: { context: ., target: service, args: { SERVICE: monitor } }
    environment:
      <<: [*environment, *no-publishing-keys]
      PRICEMILL_CONSOLE_PASSWORD: ${PRICEMILL_CONSOLE_PASSWORD:-}
      PRICEMILL_CONSOLE_HOSTS: ${PRICEMILL_CONSOLE_HOSTS:-}
    ports: ["127.0.0.1:8471:8080"]

  cli:
    <<: *unprivileged
    profiles: [cli]
    build: { context: ., target: cli }
    mem_limit: ${CLI_MEMORY:-2g}
    env_file: .env
    environment: *environment
    volumes: [*configuration-file, "site:/data"]
    depends_on: *stores

  configuration:
    <<: *server
    build: { context: ., target: configuration }
    command: [/project/pricemill.yml, /alone/pricemill.yml, /config/pricemill.yml]
    init: true
    mem_limit: 32m
    network_mode: none
    volumes:
      - .:/project:ro
      - { <<: *configuration-file, target: /alone/pricemill.yml }
      - configuration:/config
    healthcheck:
      test: [CMD, test, -f, /config/pricemill.yml]
      interval: 5s

  demo-shops:
    <<: *server
    profiles: [demo]
    build: { context: ., target: demo-shops }
    command: [0.0.0.0, demo-shops, "8001"]
    mem_limit: 256m

  postgres:
    <<: *server
    image: postgres:17.11-trixie
    user: postgres
    mem_limit: 1g
    shm_size: 256m
    # Each process of a service takes up to five, so this is enough for 30 collectors.
    command: [postgres, -c, max_connections=200]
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
    <<: *server
    image: apache/kafka:4.4.0
    user: appuser
    mem_limit: 1280m # the health check is a second JVM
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

  prometheus:
    <<: *server
    image: prom/prometheus:v3.5.2
    user: nobody
    mem_limit: 512m
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
      - --storage.tsdb.retention.size=2GB
    volumes: ["./ops/prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    ports: ["127.0.0.1:8476:9090"]

  # It has no volume: the dashboards are files, and a new container takes the password that .env has now.
  grafana:
    <<: *server
    image: grafana/grafana:12.4.15
    user: "472"
    mem_limit: 512m
    entrypoint: [sh, /start-grafana, /run.sh]
    environment:
      GRAFANA_PASSWORD: ${GRAFANA_PASSWORD:-}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - ./ops/compose/start-grafana:/start-grafana:ro
      - ./ops/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./ops/grafana/dashboards:/etc/grafana/dashboards:ro
    ports: ["127.0.0.1:8475:3000"]
    depends_on: [prometheus]

volumes:
  postgres:
  kafka:
  site:
  configuration:
  prometheus:
