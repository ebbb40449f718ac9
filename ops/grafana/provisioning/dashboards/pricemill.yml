apiVersion: 1

providers:
  - name: Pricemill
    folder: Pricemill
    type: file
    options:
      path: /etc/grafana/dashboards
