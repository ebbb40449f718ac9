# promtool test rules rules.test.yml
rule_files:
  - rules.yml

evaluation_interval: 5m

tests:
  - name: a restart is quiet, and a service that stays away is not
    interval: 5m
    input_series:
      - { series: 'up{job="matcher", instance="matcher:8080"}', values: 1 0 1 0 0 }
    alert_rule_test:
      - { eval_time: 5m, alertname: ServiceDown, exp_alerts: [] }
      - { eval_time: 15m, alertname: ServiceDown, exp_alerts: [] }
      - eval_time: 20m
        alertname: ServiceDown
        exp_alerts:
          - exp_labels: { severity: critical, job: matcher, instance: "matcher:8080" }
            exp_annotations:
              summary: The matcher at matcher:8080 does not answer.
              runbook: docs/runbook.md#servicedown

  - name: scaling down is quiet until the last collector goes
    interval: 5m
    input_series:
      - { series: 'up{job="collector", instance="a"}', values: 1 1 stale }
      - { series: 'up{job="collector", instance="b"}', values: 1x4 stale }
    alert_rule_test:
      - { eval_time: 20m, alertname: NoCollector, exp_alerts: [] }
      - eval_time: 30m
        alertname: NoCollector
        exp_alerts:
          - exp_labels: { severity: critical, job: collector }
            exp_annotations:
              summary: No collector is running.
              runbook: docs/runbook.md#nocollector

  - name: one slow reading is quiet, and an outage is not
    interval: 5m
    input_series:
      - { series: 'pricemill_probe_age_seconds{service="monitor", probe="shops"}', values: 0 150 0 300 600 }
    alert_rule_test:
      - { eval_time: 5m, alertname: MetricsFrozen, exp_alerts: [] }
      - eval_time: 20m
        alertname: MetricsFrozen
        exp_alerts:
          - exp_labels: { severity: critical, service: monitor, probe: shops }
            exp_annotations:
              summary: The monitor cannot read its shops metrics.
              runbook: docs/runbook.md#metricsfrozen

  - name: troubles and parked records may pass by themselves
    interval: 5m
    input_series:
      - { series: 'pricemill_troubles{service="matcher"}', values: 1 1 0 1x5 }
      - { series: 'pricemill_parked_records{service="matcher"}', values: 2 2 0 2x5 }
    alert_rule_test:
      - { eval_time: 5m, alertname: ServiceInTrouble, exp_alerts: [] }
      - { eval_time: 5m, alertname: RecordsParked, exp_alerts: [] }
      - eval_time: 25m
        alertname: RecordsParked
        exp_alerts:
          - exp_labels: { severity: warning, service: matcher }
            exp_annotations:
              summary: The matcher has parked records.
              runbook: docs/runbook.md#recordsparked
      - eval_time: 30m
        alertname: ServiceInTrouble
        exp_alerts:
          - exp_labels: { severity: warning, service: matcher }
            exp_annotations:
              summary: Some work of the matcher keeps failing.
              runbook: docs/runbook.md#serviceintrouble

  - name: a busy outbox is quiet while its events are young
    interval: 5m
    input_series:
      - { series: 'pricemill_outbox_lag_seconds{service="validator"}', values: 20x4 320 620 }
    alert_rule_test:
      - { eval_time: 20m, alertname: OutboxStuck, exp_alerts: [] }
      - eval_time: 30m
        alertname: OutboxStuck
        exp_alerts:
          - exp_labels: { severity: critical, service: validator }
            exp_annotations:
              summary: Events of the validator do not reach Kafka.
              runbook: docs/runbook.md#outboxstuck

  - name: only a consumer that is behind and stands still is stuck
    interval: 5m
    input_series:
      - { series: 'pricemill_consumer_lag_records{service="publisher", topic="images"}', values: 900x30 }
      - { series: 'pricemill_consumer_offset{service="publisher", topic="images"}', values: 0+50x30 }
      - { series: 'pricemill_consumer_lag_records{service="matcher", topic="events.validator"}', values: 0x30 }
      - { series: 'pricemill_consumer_offset{service="matcher", topic="events.validator"}', values: 7x30 }
      - { series: 'pricemill_consumer_lag_records{service="validator", topic="pages"}', values: 12x30 }
      - { series: 'pricemill_consumer_offset{service="validator", topic="pages"}', values: 7x30 }
    alert_rule_test:
      - { eval_time: 55m, alertname: ConsumerStuck, exp_alerts: [] }
      - eval_time: 2h
        alertname: ConsumerStuck
        exp_alerts:
          - exp_labels: { severity: critical, service: validator, topic: pages }
            exp_annotations:
              summary: The validator has stopped consuming pages.
              runbook: docs/runbook.md#consumerstuck

  - name: a shop is overdue five and a half hours after its crawl was due, also while it is tried again
    interval: 5m
    input_series:
      - { series: 'pricemill_shop_due_timestamp_seconds{shop="missed"}', values: 3600x120 }
      - { series: 'pricemill_shop_paused{shop="missed"}', values: 0x120 }
      - { series: 'pricemill_shop_crawling{shop="missed"}', values: 0x120 }
      - { series: 'pricemill_shop_verdict{shop="missed", verdict="released"}', values: 1x120 }
      - { series: 'pricemill_shop_due_timestamp_seconds{shop="healing"}', values: 3600x120 }
      - { series: 'pricemill_shop_paused{shop="healing"}', values: 0x120 }
      - { series: 'pricemill_shop_crawling{shop="healing"}', values: 1x120 }
      - { series: 'pricemill_shop_verdict{shop="healing", verdict="failed"}', values: 1x120 }
    alert_rule_test:
      - { eval_time: 6h30m, alertname: ShopOverdue, exp_alerts: [] }
      - eval_time: 6h40m
        alertname: ShopOverdue
        exp_alerts:
          - exp_labels: { severity: warning, shop: missed }
            exp_annotations:
              summary: missed has had no release since a crawl was due.
              runbook: docs/runbook.md#shopoverdue
          - exp_labels: { severity: warning, shop: healing }
            exp_annotations:
              summary: healing has had no release since a crawl was due.
              runbook: docs/runbook.md#shopoverdue

  - name: a daily, paused, slow or new shop is not overdue
    interval: 5m
    input_series:
      - { series: 'pricemill_shop_due_timestamp_seconds{shop="daily"}', values: 86400x120 }
      - { series: 'pricemill_shop_paused{shop="daily"}', values: 0x120 }
      - { series: 'pricemill_shop_crawling{shop="daily"}', values: 0x120 }
      - { series: 'pricemill_shop_verdict{shop="daily", verdict="released"}', values: 1x120 }
      - { series: 'pricemill_shop_due_timestamp_seconds{shop="paused"}', values: 3600x120 }
      - { series: 'pricemill_shop_paused{shop="paused"}', values: 1x120 }
      - { series: 'pricemill_shop_crawling{shop="paused"}', values: 0x120 }
      - { series: 'pricemill_shop_verdict{shop="paused", verdict="failed"}', values: 1x120 }
      - { series: 'pricemill_shop_due_timestamp_seconds{shop="slow"}', values: 3600x120 }
      - { series: 'pricemill_shop_paused{shop="slow"}', values: 0x120 }
      - { series: 'pricemill_shop_crawling{shop="slow"}', values: 1x120 }
      - { series: 'pricemill_shop_verdict{shop="slow", verdict="released"}', values: 1x120 }
      - { series: 'pricemill_shop_verdict{shop="slow", verdict="failed"}', values: 0x120 }
      - { series: 'pricemill_shop_due_timestamp_seconds{shop="new"}', values: 3600x120 }
      - { series: 'pricemill_shop_paused{shop="new"}', values: 0x120 }
      - { series: 'pricemill_shop_crawling{shop="new"}', values: 1x120 }
    alert_rule_test:
      - { eval_time: 10h, alertname: ShopOverdue, exp_alerts: [] }

  - name: a held run counts until it is settled, unless its shop is paused
    interval: 5m
    input_series:
      - { series: 'pricemill_shop_verdict{shop="alder", verdict="held"}', values: 1 1 1 0 }
      - { series: 'pricemill_shop_paused{shop="alder"}', values: 0x3 }
      - { series: 'pricemill_shop_verdict{shop="birch", verdict="held"}', values: 1x3 }
      - { series: 'pricemill_shop_paused{shop="birch"}', values: 1x3 }
    alert_rule_test:
      - eval_time: 10m
        alertname: RunHeld
        exp_alerts:
          - exp_labels: { severity: warning, shop: alder }
            exp_annotations:
              summary: The newest run of alder is held.
              runbook: docs/runbook.md#runheld
      - { eval_time: 15m, alertname: RunHeld, exp_alerts: [] }

  - name: a long crawl is quiet until its requests stop
    interval: 5m
    input_series:
      - { series: 'pricemill_shop_crawling{shop="alder"}', values: 1x70 }
      - { series: 'pricemill_requests_total{shop="alder", status="200"}', values: 0+150x36 5400x34 }
    alert_rule_test:
      - { eval_time: 3h, alertname: CrawlsStalled, exp_alerts: [] }
      - eval_time: 5h30m
        alertname: CrawlsStalled
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Runs are open, but no shop is being asked.
              runbook: docs/runbook.md#crawlsstalled

  - name: the hours between crawls are quiet
    interval: 5m
    input_series:
      - { series: 'pricemill_shop_crawling{shop="alder"}', values: 0x40 }
      - { series: 'pricemill_requests_total{shop="alder", status="200"}', values: 5400x40 }
    alert_rule_test:
      - { eval_time: 3h, alertname: CrawlsStalled, exp_alerts: [] }

  - name: a deploy may fail and recover, and one that keeps failing is reported once
    interval: 5m
    input_series:
      - { series: 'pricemill_site_failing', values: 1 1 0 1x40 }
      - { series: 'pricemill_site_outdated', values: 1x43 }
    alert_rule_test:
      - { eval_time: 30m, alertname: DeployFailing, exp_alerts: [] }
      - eval_time: 45m
        alertname: DeployFailing
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Deploys or live checks of the site keep failing.
              runbook: docs/runbook.md#deployfailing
      - { eval_time: 3h, alertname: SiteBehind, exp_alerts: [] }

  - name: a site may be behind for as long as deploys keep ending
    interval: 5m
    input_series:
      - { series: 'pricemill_site_outdated', values: 1x70 }
      - { series: 'pricemill_site_failing', values: 0x70 }
      - { series: 'pricemill_site_last_deploy_timestamp_seconds', values: 0+300x36 10800x34 }
    alert_rule_test:
      - { eval_time: 3h, alertname: SiteBehind, exp_alerts: [] }
      - eval_time: 5h30m
        alertname: SiteBehind
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Changes are waiting, and no deploy has ended.
              runbook: docs/runbook.md#sitebehind

  - name: a rate limit is quiet, and a channel that stays away is not
    interval: 5m
    input_series:
      - { series: 'pricemill_alerts_lag_seconds', values: 30 30 0 0+300x6 }
    alert_rule_test:
      - { eval_time: 30m, alertname: AlertsNotDelivered, exp_alerts: [] }
      - eval_time: 40m
        alertname: AlertsNotDelivered
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Pricemill's own alerts are not getting through.
              runbook: docs/runbook.md#alertsnotdelivered

  - name: the first refused alert is seen
    interval: 5m
    input_series:
      - { series: 'pricemill_alert_deliveries_total{channel="discord", outcome="delivered"}', values: 0+1x4 }
      - { series: 'pricemill_alert_deliveries_total{channel="discord", outcome="refused"}', values: 0 0 0 1 1 }
    alert_rule_test:
      - { eval_time: 10m, alertname: AlertRefused, exp_alerts: [] }
      - eval_time: 15m
        alertname: AlertRefused
        exp_alerts:
          - exp_labels: { severity: warning, channel: discord }
            exp_annotations:
              summary: discord refused an alert in the last day.
              runbook: docs/runbook.md#alertrefused
