<sitemapindex><sitemap><loc><![CDATA[/products-1.xml]]></loc></sitemap></sitemapindex>
