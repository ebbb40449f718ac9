package io.pricemill.publisher.images.store;

import io.pricemill.kit.settings.ImageSettings;
import java.time.Duration;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** Sets up the AWS client for any S3-compatible service. */
public final class S3Clients {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private S3Clients() {}

    public static S3Client of(ImageSettings.Bucket bucket) {
        var keys = AwsBasicCredentials.create(bucket.accessKey(), bucket.secretKey());
        return S3Client.builder()
                // Left to find any of these five itself, the client could ask a cloud's instance-metadata address.
                .endpointOverride(bucket.endpoint())
                .region(Region.of(bucket.region()))
                .credentialsProvider(StaticCredentialsProvider.create(keys))
                .defaultsMode(DefaultsMode.STANDARD)
                .overrideConfiguration(client ->
                        client.defaultProfileFile(ProfileFile.aggregator().build()))
                // GCS refuses the checksums that the client adds by default, and R2 its chunked uploads.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .serviceConfiguration(s3 -> s3.pathStyleAccessEnabled(true).chunkedEncodingEnabled(false))
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .connectionTimeout(TIMEOUT)
                        .socketTimeout(TIMEOUT))
                .build();
    }
}
