<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>https://shop.example/p/fig é?a=1#b</loc><lastmod>2026-03-01T10:00:00+01:00</lastmod><priority>0.5</priority></url></urlset>
