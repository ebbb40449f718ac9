package io.pricemill.matching.benchmark;

import java.util.List;

/**
 * A kind of goods, and the words of its titles.
 *
 * @param dollars a typical price
 * @param nameWords the commonest words of product names; rarer ones are invented
 * @param types what the thing is, which a shop may leave out
 * @param praise words that some shops add, and that tell no two products apart
 */
record Goods(
        double dollars,
        boolean isKorean,
        boolean hasModels,
        List<String> nameWords,
        List<Term> types,
        List<Term> praise,
        List<Axis> axes) {

    private static final String COLOURS = """
            Black|Blk|black, White|Wht|white, Silver, Grey|Gray, Navy|Navy Blue, Red, Green, Pink, Beige, Brown""";

    static final Goods PERFUME = new Goods(
            55,
            false,
            false,
            words("""
                    Night Rose Oud Love Bloom Amber Wood Musk Noir Aqua Intense Velvet Wild Secret Belle Ocean Dream
                    Vetiver Jasmine Royal Elixir Sport Summer Leather Iris Absolu Fleur Mystic Neroli Santal"""),
            Term.list("Spray|Vaporisateur|Natural Spray"),
            Term.list("Fragrance, Perfume, New in Box|NIB, Long Lasting, Authentic"),
            List.of(
                    Axis.of(1, 2, 1.2, """
                            Eau de Cologne|EDC, Eau de Toilette|EDT|EdT, Eau de Parfum|EDP|EdP,
                            Extrait de Parfum|Extrait"""),
                    Axis.of(0.5, 2, 1, "for Women|Women|Women's, for Men|Men|Men's"),
                    Axis.of(1, 3, 1.3, """
                            30ml|30 ml|1 oz|1.0 fl oz, 50ml|50 ml|1.7 oz|1.7 fl oz, 75ml|75 ML|2.5 oz,
                            100ml|100 ml|3.4 oz|3.3 fl. oz.|100ml/3.4oz, 150ml|150 ml|5 oz, 200ml|200 ml|6.7 oz"""),
                    Axis.of(0.15, 2, 0.85, "|, Tester|(Tester)|TESTER, Refill|(Refill), Gift Set|Set")));

    static final Goods SKIN_CARE = new Goods(
            24,
            false,
            false,
            words("""
                    Hydra Repair Glow Advanced Pure Vitamin Ultra Daily Renew Calm Collagen Youth Bright Aloe Retinol
                    Moisture Active Gentle Firming Cica Radiance Peptide Balance Dew Barrier Shea Clear Lift"""),
            Term.list("Face|Facial, Skin Care|Skincare"),
            Term.list("Vegan, Dermatologist Tested, All Skin Types, Paraben Free|Paraben-Free, Cruelty Free"),
            List.of(
                    Axis.of(1, 3, 1.1, "Cleanser, Toner, Lotion, Cream|Creme, Serum, Mask|Masque, Balm, Oil"),
                    Axis.of(0.15, 2, 1.05, "SPF 15|SPF15, SPF 30|SPF30, SPF 50|SPF50"),
                    Axis.of(1, 2, 1.4, """
                            15ml|15 ml|0.5 oz, 30ml|30 ml|1 fl oz, 50ml|50 mL|1.7 oz, 120ml|120 ml|4 fl oz,
                            200ml|200 ml|6.7 fl oz, 250ml|250 ml|8.4 oz, 400ml|400 ml|13.5 fl oz""")));

    static final Goods MAKE_UP = new Goods(
            18,
            false,
            false,
            words("""
                    Matte Stay Perfect Satin Super True Luminous Wear Silk Fit Sheer Touch Studio Infinite Shine Soft
                    Velvet Power Second Skin Flawless Air Lasting Pro"""),
            Term.list("Foundation|Liquid Foundation, Lipstick|Lip Stick, Concealer, Blush|Blusher, Powder"),
            Term.list("Long Wear|Longwear, Makeup|Make-up, Vegan, Buildable Coverage"),
            List.of(
                    Axis.of(1, 6, 1, """
                            01 Porcelain|#01 Porcelain|01, 02 Ivory|#02 Ivory|No. 02 Ivory, 03 Sand|#03 Sand|03,
                            110 Nude|#110 Nude|Nude 110, 120 Honey|#120|Honey 120, 130 Caramel|#130 Caramel,
                            1N1|#1N1, 2N1|#2N1, 2W1|#2W1, 3C2|#3C2, 3W2|#3W2, 420 Coral|Coral (420),
                            440 Berry|Berry (440), 460 Plum|Plum (460)"""),
                    Axis.of(0.5, 1, 1, "3.5g|3.5 g|0.12 oz, 10g|10 g|0.35 oz, 30ml|30 ml|1 fl oz")));

    static final Goods FOOD = new Goods(
            3.5,
            false,
            false,
            words("""
                    Classic Crunchy Farm Golden Harvest Organic Country Thin Honey Oat Roasted Family Protein Mini
                    Whole Grain Rustic Deluxe Homestyle Crispy Baked Select Morning Valley"""),
            Term.list("Cookies|Biscuits, Chips|Crisps, Cereal, Granola, Crackers, Bars|Bar, Popcorn, Wafers"),
            Term.list("Snack, No Artificial Flavors, Resealable, Great Taste, Non-GMO"),
            List.of(
                    Axis.of(0.8, 3, 1, """
                            Chocolate|Choc, Vanilla, Strawberry, Almond, Peanut Butter|Peanut Btr, Sea Salt,
                            Cheddar, Barbecue|BBQ, Salt & Vinegar|Salt and Vinegar"""),
                    Axis.of(1, 2, 1.5, """
                            50g|50 g|1.76 oz, 100g|100 g|3.5 oz, 150g|150 gr|5.3 oz, 200g|200 g|7 oz,
                            340g|340 g|12 oz, 500g|0.5 kg|17.6 oz, 1kg|1000 g|2.2 lb"""),
                    Axis.of(0.3, 2, 2, "|, 3 Pack|Pack of 3|x3, 6 Pack|(Pack of 6)|x 6, 12 Pack|12pk|x12")));

    static final Goods DRINKS = new Goods(
            2,
            false,
            false,
            words("Spring Sparkling Fresh Energy Mountain Cool Craft Pure Iced Tropical Vital Brew Splash Crystal"),
            Term.list("Water, Soda|Soft Drink, Juice, Tea, Drink|Beverage"),
            Term.list("Refreshing, Recyclable, Serve Chilled"),
            List.of(
                    Axis.of(0.7, 3, 1, "Lemon, Lime, Peach, Mango, Cherry, Grape, Apple, Ginger"),
                    Axis.of(0.2, 2, 1, "|, Zero Sugar|Zero"),
                    Axis.of(1, 2, 1.3, """
                            250ml|25cl|8.4 fl oz, 330ml|33cl|0.33L, 500ml|0.5L|16.9 fl oz, 1L|1000ml|1 Litre,
                            1.5L|1500 ml|1,5 l, 2L|2000ml|2 Liter"""),
                    Axis.of(0.7, 2, 1.9, "|, 6 Pack|x 6|6pk, 12 Pack|x 12|Pack of 12, 24 Pack|x24|Case of 24")));

    static final Goods DEVICES = new Goods(
            110,
            false,
            true,
            words("Pro Ultra Max Air Smart Elite Plus Go Edge Prime Vision Sound Power Flex Nova Wave Core Studio"),
            Term.list("""
                    Wireless Headphones|Bluetooth Headphones|Headset, Speaker|Portable Speaker, Monitor|LED Monitor,
                    Digital Camera|Camera, Router|Wi-Fi Router|WiFi Router, Keyboard, Mouse|Optical Mouse,
                    Printer|All-in-One Printer, Soundbar|Sound Bar, Smartwatch|Smart Watch"""),
            Term.list("USB-C|USB Type-C, with 2 Year Warranty, Energy Saving, for Home and Office, Compact Design"),
            List.of(Axis.of(0.7, 3, 1, COLOURS)));

    static final Goods COMPUTING = new Goods(
            160,
            false,
            true,
            words("Pro Ultra Extreme Book Tab Evo Slim Note Plus Turbo Pad Zen Lite Force Swift Edge"),
            Term.list("Tablet, Smartphone|Phone|Mobile Phone, SSD|Solid State Drive, Laptop|Notebook, Flash Drive"),
            Term.list("High Speed|High-Speed, USB 3.2, Lightweight, with 1 Year Warranty, Latest Model"),
            List.of(Axis.of(1, 3, 1.3, """
                            32GB|32 GB, 64GB|64 GB, 128GB|128 GB|128gb, 256GB|256 GB, 512GB|512 GB, 1TB|1 TB,
                            2TB|2 TB"""), Axis.of(0.5, 2, 1, COLOURS)));

    static final Goods CLOTHING = new Goods(
            38,
            false,
            false,
            words("""
                    Classic Essential Slim Trail Urban Heritage Everyday Tech Relaxed Club Flex Alpine Vintage Coast
                    Merino Fleece Stretch Active Oxford Cargo Summit Luxe"""),
            Term.list("T-Shirt|Tee|T Shirt, Hoodie|Hooded Sweatshirt, Jacket, Trousers|Pants, Sweater|Jumper, Shorts"),
            Term.list("Casual, Machine Washable, Comfortable, New Season, Breathable"),
            List.of(
                    Axis.of(0.8, 1, 1, "Men's|Mens|Men, Women's|Womens|Women"),
                    Axis.of(1, 3, 1, COLOURS),
                    Axis.of(0.8, 4, 1, """
                            XS|Size XS|X-Small, S|Size S|Small, M|Size M|Medium, L|Size L|Large, XL|Size XL|X-Large,
                            XXL|Size XXL|2XL""")));

    static final Goods KOREAN_BEAUTY = new Goods(
            22,
            true,
            false,
            words("수분 진정 시카 비타 콜라겐 히알루론 녹차 어성초 모이스처 리페어 퓨어 윤광 탄력 미백 자작나무 데일리"),
            Term.list("스킨케어|기초"),
            Term.list("저자극, 민감성 피부|민감성피부, 촉촉한, 본품"),
            List.of(
                    Axis.of(1, 3, 1.1, "토너, 로션, 에센스, 세럼, 앰플, 크림, 선크림|선 크림, 클렌징폼|클렌징 폼, 쿠션"),
                    Axis.of(0.15, 3, 1, "17호|17, 21호|21|#21, 23호|23|#23, 25호|25"),
                    Axis.of(1, 2, 1.4, "30ml|30mL|30㎖, 50ml|50mL|50 ml, 90ml|90ML, 150ml|150mL, 200ml|200㎖"),
                    Axis.of(0.2, 2, 1.3, "|, 기획세트|기획 세트|(기획세트), 리필|(리필)")));

    static final Goods KOREAN_FOOD = new Goods(
            2,
            true,
            false,
            words("고소한 바삭 왕 우리 리얼 미니 햇 진한 달콤 옛날 프리미엄 감자 새우 쌀 통 꿀"),
            Term.list("과자|스낵, 라면, 칩, 쿠키, 젤리, 만두"),
            Term.list("간식, 인기, 국내산"),
            List.of(
                    Axis.of(0.7, 3, 1, "매운맛|매운 맛, 순한맛|순한 맛, 치즈맛|치즈, 양파맛|양파, 초코맛|초코, 딸기맛|딸기"),
                    Axis.of(1, 2, 1.5, "45g|45G, 60g|60G|60 g, 90g|90G, 120g|120그램, 500g|0.5kg, 1kg|1000g|1KG"),
                    Axis.of(0.4, 2, 2, "|, 4입|x4|4개입, 6입|x 6|6개, 12입|x 12|12개입")));

    /** A kind that is listed twice is twice as common. */
    static final List<Goods> WESTERN =
            List.of(PERFUME, PERFUME, SKIN_CARE, MAKE_UP, FOOD, DRINKS, DEVICES, DEVICES, COMPUTING, CLOTHING);

    static final List<Goods> KOREAN = List.of(KOREAN_BEAUTY, KOREAN_FOOD);

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
