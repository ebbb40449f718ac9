groups:
  - name: services
    rules:
      - alert: ServiceDown
        expr: up == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.job }} at {{ $labels.instance }} does not answer.
          runbook: docs/runbook.md#servicedown

      # A stopped replica leaves DNS, and so is not down but gone.
      - alert: NoCollector
        expr: absent(up{job="collector"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No collector is running.
          runbook: docs/runbook.md#nocollector

      - alert: MetricsFrozen
        expr: max by (service, probe) (pricemill_probe_age_seconds) > 120
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.service }} cannot read its {{ $labels.probe }} metrics.
          runbook: docs/runbook.md#metricsfrozen

      - alert: ServiceInTrouble
        expr: max by (service) (pricemill_troubles) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Some work of the {{ $labels.service }} keeps failing.
          runbook: docs/runbook.md#serviceintrouble

      - alert: RecordsParked
        expr: max by (service) (pricemill_parked_records) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.service }} has parked records.
          runbook: docs/runbook.md#recordsparked

      - alert: OutboxStuck
        expr: max by (service) (pricemill_outbox_lag_seconds) > 300
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Events of the {{ $labels.service }} do not reach Kafka.
          runbook: docs/runbook.md#outboxstuck

      # Lag alone is healthy while it moves, and one batch may take an hour.
      - alert: ConsumerStuck
        expr: |
          max by (service, topic) (pricemill_consumer_lag_records) > 0
          and max by (service, topic) (changes(pricemill_consumer_offset[10m])) == 0
        for: 1h
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.service }} has stopped consuming {{ $labels.topic }}.
          runbook: docs/runbook.md#consumerstuck

  - name: shops
    rules:
      # Counted from when a crawl was due, so it fits any schedule. A long crawl is excused, unless the last one went
      # wrong.
      - alert: ShopOverdue
        expr: |
          time() - max by (shop) (pricemill_shop_due_timestamp_seconds) > 5.5 * 3600
          unless on (shop) pricemill_shop_paused == 1
          unless on (shop) (
            pricemill_shop_crawling == 1
            unless on (shop) pricemill_shop_verdict{verdict=~"held|failed|dismissed"} == 1
          )
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.shop }} has had no release since a crawl was due."
          runbook: docs/runbook.md#shopoverdue

      - alert: RunHeld
        expr: |
          max by (shop) (pricemill_shop_verdict{verdict="held"}) == 1
          unless on (shop) pricemill_shop_paused == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The newest run of {{ $labels.shop }} is held.
          runbook: docs/runbook.md#runheld

      - alert: CrawlsStalled
        expr: sum(pricemill_shop_crawling) > 0 unless sum(increase(pricemill_requests_total[10m])) > 0
        for: 2h
        labels: { severity: critical }
        annotations:
          summary: Runs are open, but no shop is being asked.
          runbook: docs/runbook.md#crawlsstalled

  - name: site
    rules:
      - alert: DeployFailing
        expr: max(pricemill_site_failing) == 1
        for: 30m
        labels: { severity: critical }
        annotations:
          summary: Deploys or live checks of the site keep failing.
          runbook: docs/runbook.md#deployfailing

      # While runs or images keep coming, the site is always one build behind.
      - alert: SiteBehind
        expr: |
          max(pricemill_site_outdated) == 1
          unless sum(changes(pricemill_site_last_deploy_timestamp_seconds[10m])) > 0
          unless max(pricemill_site_failing) == 1
        for: 2h
        labels: { severity: warning }
        annotations:
          summary: Changes are waiting, and no deploy has ended.
          runbook: docs/runbook.md#sitebehind

  - name: alerts
    rules:
      - alert: AlertsNotDelivered
        expr: max(pricemill_alerts_lag_seconds) > 900
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Pricemill's own alerts are not getting through.
          runbook: docs/runbook.md#alertsnotdelivered

      - alert: AlertRefused
        expr: sum by (channel) (increase(pricemill_alert_deliveries_total{outcome="refused"}[1d])) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.channel }} refused an alert in the last day."
          runbook: docs/runbook.md#alertrefused
