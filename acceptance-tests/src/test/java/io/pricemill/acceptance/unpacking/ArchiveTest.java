package io.pricemill.acceptance.unpacking;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.embedded.HostSystem;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The archive, unpacked outside the checkout and used by a {@link Newcomer}. */
class ArchiveTest {
    private static final String VERSION = System.getProperty("pricemill.version");
    private static final String NAME = "pricemill-" + VERSION;
    private static final String PRICEMILL = "~/" + NAME + "/bin/pricemill";
    // Nothing may go on working in the folder after the test.
    private static final String NO_SHARING = "export PRICEMILL_SHARED_CLASSES=off\n";

    @TempDir
    static Path folder;

    private static Newcomer newcomer;

    @BeforeAll
    static void unpack() throws Exception {
        newcomer = new Newcomer(folder);
        Files.copy(Program.ROOT.resolve("distribution/target/" + NAME + ".zip"), folder.resolve("archive.zip"));
        newcomer.types("unzip -q ../archive.zip && ln -s \"$PWD/%s\" ../unpacked".formatted(NAME))
                .exitsWith(0);
    }

    @Test
    void hasTheLicenceTheManualAndALauncherForWindows() {
        assertThat(Stream.of("LICENSE", "README.md", "docs/installing.md", "bin/pricemill.cmd"))
                .allSatisfy(file ->
                        assertThat(folder.resolve("unpacked").resolve(file)).isNotEmptyFile());
    }

    @ParameterizedTest
    @EnumSource(names = "OTHER", mode = EnumSource.Mode.EXCLUDE)
    void carriesPostgresFor(HostSystem system) throws IOException {
        List<URL> jars = new ArrayList<>();
        try (var libraries = Files.newDirectoryStream(folder.resolve("unpacked/lib"))) {
            for (Path jar : libraries) {
                jars.add(jar.toUri().toURL());
            }
        }
        try (var classPath = new URLClassLoader(jars.toArray(URL[]::new), null)) {
            assertThat(classPath.resources(system.postgresArchive().orElseThrow()))
                    .hasSize(1);
        }
    }

    @Test
    void tellsItsVersionThroughALink() throws Exception {
        Program version = newcomer.types("ln -s " + PRICEMILL + " link && ./link --version")
                .exitsWith(0);

        assertThat(version.out()).isEqualTo("pricemill " + VERSION + "\n");
        assertThat(version.err()).isEmpty();
    }

    @Test
    void bashCompletesCommandsAndOptions() throws Exception {
        Program bash = newcomer.types("source <(" + PRICEMILL + " completion)\n" + """
                set +e
                read -r _ _ _ _ function _ < <(complete -p pricemill)
                tab() {
                  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$*
                  $function
                  echo ${COMPREPLY[@]}
                }
                tab pricemill roll
                tab pricemill run --on
                tab pricemill export --format j
                """);

        assertThat(bash.exitsWith(0).out().lines()).containsExactly("rollback", "--once", "jsonl");
    }

    @Test
    void crawlsAShopAndPublishes() throws Exception {
        try (var shop = SimulatedShop.shopify(Items.numbered(10))) {
            Program run = newcomer.types(NO_SHARING + """
                    cat >'상점 목록.yml' <<END
                    contact: mailto:ops@example.com
                    crawl: { delay: 0s }
                    rates: { ecb: off }
                    shops:
                    %sEND
                    %s run --once --config '상점 목록.yml' --data ~/'가격 자료'
                    cat '가격 자료/site/status.json'
                    """.formatted(Operator.shop("alder", shop), PRICEMILL));

            assertThat(run.exitsWith(0).out())
                    .containsPattern("alder +1 +released +10")
                    .contains("\"offers\":10");
            assertThat(run.err()).contains(Newcomer.HOME + "/가격 자료").doesNotContainIgnoringCase("warning");
        }
    }

    @Test
    void servesTheDemoAndSpellsItsAdviceAsItWasStarted() throws Exception {
        try (Program demo = newcomer.types(NO_SHARING + "exec " + PRICEMILL + " demo")) {
            assertThat(Web.get(demo.awaitLine("Site:"))).contains("made-up");
            assertThat(demo.stop().exitsWith(0).err())
                    .contains("'%s/%s/%s/bin/pricemill' accept".formatted(folder, Newcomer.HOME, NAME));
        }
    }
}
