global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files:
  - rules.yml

scrape_configs:
  # Docker answers this name with the address of every replica.
  - job_name: collector
    metrics_path: /actuator/prometheus
    dns_sd_configs:
      - names: [collector]
        type: A
        port: 8080

  - job_name: validator
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["validator:8080"]

  - job_name: matcher
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["matcher:8080"]

  - job_name: publisher
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["publisher:8080"]

  - job_name: monitor
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["monitor:8080"]
