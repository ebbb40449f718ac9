package io.pricemill.platforms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import java.util.List;

/** The contract for a platform that is known by its home page, and lists product pages in a sitemap. */
public abstract class ProductPagesContract extends PartedPlatformContract {

    /** What shows the platform on a home page. */
    protected abstract String signs();

    protected abstract String productAddress(int id);

    protected abstract String productPage(Item item);

    @Override
    protected String partAddress(int part) {
        return "/products-" + part + ".xml";
    }

    @Override
    protected void stock(MemoryShop shop, String folder, List<List<Item>> parts) {
        shop.serve(shop.shopUrl().toString(), "<html>" + signs() + "</html>");
        var index = new StringBuilder();
        for (int part = 1; part <= parts.size(); part++) {
            var pages = new StringBuilder();
            for (Item item : parts.get(part - 1)) {
                String address = folder + productAddress(item.id());
                pages.append(entry("url", address));
                shop.serve(address, "<html>" + signs() + productPage(item) + "</html>");
            }
            index.append(entry("sitemap", folder + partAddress(part)));
            shop.serve(folder + partAddress(part), "<urlset>" + pages + "</urlset>");
        }
        shop.serve(folder + "/sitemap.xml", "<sitemapindex>" + index + "</sitemapindex>");
    }

    protected Reading readPage(String html) {
        String url = MemoryShop.ORIGIN + productAddress(1);
        return platform().read(Page.product(platform().name(), url, new Document(url, null, html.getBytes(UTF_8))));
    }

    protected Reading recorded(String file) {
        return Recordings.read(platform(), Page.Kind.PRODUCT, file);
    }

    private static String entry(String kind, String address) {
        return "<%s><loc>%s</loc></%1$s>".formatted(kind, MemoryShop.ORIGIN + address);
    }
}
