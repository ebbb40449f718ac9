# The made-up shops of docker compose's demo profile. They answer only inside its network.
contact: mailto:demo@example.com
crawl:
  delay: 500ms
site:
  title: Demo, made-up prices
  currency: USD
rates:
  ecb: off
  fixed:
    - 1 EUR = 1.1250 USD on 2026-07-24
shops:
  - id: alder
    url: http://demo-shops:8001
  - id: birch
    url: http://demo-shops:8002
  - id: cedar
    url: http://demo-shops:8003
  - id: damson
    url: http://demo-shops:8004
