contact: mailto:ops@example.com
schedule: { zone: Asia/Seoul, at: ["04:00", "18:30"] }
crawl: &pace { delay: 2s, retry-waits: [15s, 1m], max-requests: 200, hours: "01:00-06:00" }
gate: { min-ratio: 0.8 }
site: { title: Prices, url: "https://prices.example", language: en, currency: USD }
alerts:
  discord: ${HOOK}
shops:
  - { id: alder, url: "https://alder.example", platform: shopify, currency: USD, encoding: cp949 }
  - id: birch
    url: https://birch.example
    recipe:
      list: /teas?page={page}
      items: .card > a[href]
      fields: { id: "@data-id", title: h2, price: { at: .price, regex: '(\d+)', minor-units: 2 } }
