<rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><g:id>1</g:id><title>Fig</title><link>/p/1</link>
<g:price>9.50 USD</g:price><g:sale_price>8 USD</g:sale_price><g:item_group_id>f</g:item_group_id><g:size>S</g:size>
<g:sale_price_effective_date>2026-03-01T10:00+01:00/2026-03-14</g:sale_price_effective_date></item></channel></rss>
