"""The benchmark's peer: a bare crawler that is told each shop's platform, and only writes the offers to a file."""

import csv
import html
import json
from decimal import Decimal

import scrapy
from scrapy.utils.sitemap import Sitemap

SHOPIFY_LIST_CAP = 25_000


class Offers(scrapy.Spider):
    name = "offers"
    custom_settings = {
        "CONCURRENT_REQUESTS": 32,
        # Scrapy takes all the shops for one domain, since only their ports differ.
        "CONCURRENT_REQUESTS_PER_DOMAIN": 32,
        "DOWNLOAD_DELAY": 0,
        "ROBOTSTXT_OBEY": True,
        "COOKIES_ENABLED": False,
        "HTTPPROXY_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "WARNING",
    }

    async def start(self):
        entries = {
            "SHOPIFY": ("/meta.json", self.shopify),
            "WOOCOMMERCE": ("/wp-json/wc/store/v1/products?per_page=100&page=1", self.woocommerce),
            "SITEMAP": ("/sitemap.xml", self.sitemap),
        }
        with open(self.shops, newline="") as shops:
            for shop, platform, url in csv.reader(shops):
                path, callback = entries[platform]
                yield scrapy.Request(url + path, callback, cb_kwargs={"shop": shop})

    def shopify(self, response, shop):
        meta = response.json()
        known = {"shop": shop, "currency": meta["currency"]}
        if meta["published_products_count"] < SHOPIFY_LIST_CAP:
            yield self.shopify_page(response, "/products.json", 1, **known)
        else:
            yield response.follow("/collections.json?limit=250", self.shopify_collections, cb_kwargs=known)

    def shopify_collections(self, response, shop, currency):
        for collection in response.json()["collections"]:
            yield self.shopify_page(response, f"/collections/{collection['handle']}/products.json", 1, shop, currency)

    def shopify_page(self, response, path, page, shop, currency):
        known = {"path": path, "page": page, "shop": shop, "currency": currency}
        return response.follow(f"{path}?limit=250&page={page}", self.shopify_list, cb_kwargs=known)

    def shopify_list(self, response, path, page, shop, currency):
        products = response.json()["products"]
        if products:
            yield self.shopify_page(response, path, page + 1, shop, currency)
        products_url = response.urljoin("/products/")
        for product in products:
            for variant in product["variants"]:
                yield {
                    "shop": shop,
                    "id": variant["id"],
                    "title": f"{product['title']} {variant['title']}",
                    "brand": product["vendor"],
                    "gtin": None,
                    "price": variant["price"],
                    "currency": currency,
                    "in_stock": variant["available"],
                    "url": products_url + product["handle"],
                }

    def woocommerce(self, response, shop, page=1):
        if page < int(response.headers["X-WP-TotalPages"]):
            following = f"?per_page=100&page={page + 1}"
            yield response.follow(following, self.woocommerce, cb_kwargs={"shop": shop, "page": page + 1})
        for product in response.json():
            prices = product["prices"]
            yield {
                "shop": shop,
                "id": product["id"],
                "title": html.unescape(product["name"]),
                "brand": html.unescape(product["brands"][0]["name"]),
                "gtin": None,
                "price": Decimal(prices["price"]).scaleb(-prices["currency_minor_unit"]),
                "currency": prices["currency_code"],
                "in_stock": product["is_in_stock"],
                "url": product["permalink"],
            }

    def sitemap(self, response, shop):
        for entry in Sitemap(response.body):
            yield scrapy.Request(entry["loc"], self.product_page, cb_kwargs={"shop": shop})

    def product_page(self, response, shop):
        product = json.loads(response.xpath('//script[@type="application/ld+json"]/text()').get())
        offer = product["offers"]
        yield {
            "shop": shop,
            "id": product["sku"],
            "title": product["name"],
            "brand": product["brand"]["name"],
            "gtin": product["gtin13"],
            "price": offer["price"],
            "currency": offer["priceCurrency"],
            "in_stock": offer["availability"].endswith("/InStock"),
            "url": response.url,
        }
