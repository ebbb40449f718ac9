package io.pricemill.acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.pricemill.model.Service;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Reading;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.pricemill");

    private static final String[] DECISIONS = {
        "io.pricemill.model..",
        "io.pricemill.platforms..",
        "..validator.gate..",
        "..validator.release..",
        "..validator.timeline..",
        "..monitor.prices.rules..",
        "io.pricemill.matching..",
        "..matcher.grouping.."
    };

    @ParameterizedTest
    @EnumSource(Service.class)
    void onlyTheCommandDependsOnAService(Service service) {
        String own = "io.pricemill." + service.code() + "..";
        noClasses()
                .that()
                .resideOutsideOfPackages(own, "io.pricemill.standalone..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(own)
                .check(PRODUCT);
    }

    @Test
    void decisionsKnowNoFrameworkDatabaseBrokerNetworkOrFile() {
        noClasses()
                .that()
                .resideInAnyPackage(DECISIONS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.springframework..",
                        "java.sql..",
                        "org.apache.kafka..",
                        "java.net.http..",
                        "org.apache.hc..",
                        "java.nio.file..")
                .check(PRODUCT);
    }

    @Test
    void decisionsDoNotReadTheSystemClock() {
        noClasses()
                .that()
                .resideInAnyPackage(DECISIONS)
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(Clock.class)
                .check(PRODUCT);
    }

    @Test
    void theValidatorAndTheMatcherNeverCallTheOutside() {
        noClasses()
                .that()
                .resideInAnyPackage("io.pricemill.validator..", "io.pricemill.matcher..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.net.http..", "org.apache.hc..")
                .check(PRODUCT);
    }

    @Test
    void theCollectorNeverInterpretsAPrice() {
        noClasses()
                .that()
                .resideInAPackage("io.pricemill.collector..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Offer.class, Reading.class)
                .check(PRODUCT);
    }

    @Test
    void nothingUsesTheJackson2ThatTheBrokerBrings() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.fasterxml.jackson.core..", "com.fasterxml.jackson.databind..")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(type -> type.getPackage()).distinct())
                .isNotEmpty()
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }
}
