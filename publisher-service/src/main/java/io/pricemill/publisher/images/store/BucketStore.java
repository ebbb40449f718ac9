package io.pricemill.publisher.images.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.PlainText;
import java.util.Optional;
import java.util.Set;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.MetadataDirective;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Images in a bucket of an S3-compatible service. Thread-safe. */
public final class BucketStore implements ImageStore {
    private static final int LONGEST_CODE = 60;

    private final ImageSettings.Bucket bucket;
    private final S3Client s3;

    public BucketStore(ImageSettings.Bucket bucket) {
        this.bucket = bucket;
        this.s3 = S3Clients.of(bucket);
    }

    @Override
    public void put(String name, byte[] webp) {
        try {
            s3.putObject(
                    put -> put.bucket(bucket.name())
                            .key(key(name))
                            .contentType(ImageFile.CONTENT_TYPE)
                            .cacheControl(ImageFile.CACHE_CONTROL),
                    RequestBody.fromBytes(webp));
        } catch (SdkException e) {
            throw failure("write to", e);
        }
    }

    @Override
    public Set<String> names() {
        try {
            return s3
                    .listObjectsV2Paginator(list ->
                            list.bucket(bucket.name()).prefix(bucket.prefix()).delimiter("/"))
                    .contents()
                    .stream()
                    .map(object -> object.key().substring(bucket.prefix().length()))
                    .collect(toSet());
        } catch (SdkException e) {
            throw failure("list", e);
        }
    }

    @Override
    public void delete(String name) {
        try {
            s3.deleteObject(delete -> delete.bucket(bucket.name()).key(key(name)));
        } catch (SdkException e) {
            if (!(e instanceof NoSuchKeyException)) {
                throw failure("delete " + name + " from", e);
            }
        }
    }

    /** False also for an image that has been deleted since it was listed. */
    public boolean hasWrongHeaders(String name) {
        return head(name).filter(BucketStore::isWrong).isPresent();
    }

    /** Copies the object onto itself, which is atomic. False if that was not needed. */
    public boolean repairHeaders(String name) {
        Optional<HeadObjectResponse> wrong = head(name).filter(BucketStore::isWrong);
        if (wrong.isEmpty()) {
            return false;
        }
        try {
            // Whatever is not sent again is lost.
            s3.copyObject(copy -> copy.sourceBucket(bucket.name())
                    .sourceKey(key(name))
                    .destinationBucket(bucket.name())
                    .destinationKey(key(name))
                    .metadataDirective(MetadataDirective.REPLACE)
                    .contentType(ImageFile.CONTENT_TYPE)
                    .cacheControl(ImageFile.CACHE_CONTROL)
                    .contentDisposition(wrong.get().contentDisposition())
                    .contentEncoding(wrong.get().contentEncoding())
                    .contentLanguage(wrong.get().contentLanguage())
                    .storageClass(wrong.get().storageClassAsString())
                    .metadata(wrong.get().metadata()));
            return true;
        } catch (NoSuchKeyException prunedMeanwhile) {
            return false;
        } catch (SdkException e) {
            throw failure("repair " + name + " in", e);
        }
    }

    @Override
    public void close() {
        s3.close();
    }

    private Optional<HeadObjectResponse> head(String name) {
        try {
            return Optional.of(s3.headObject(head -> head.bucket(bucket.name()).key(key(name))));
        } catch (NoSuchKeyException e) {
            return Optional.empty();
        } catch (SdkException e) {
            throw failure("read " + name + " in", e);
        }
    }

    private static boolean isWrong(HeadObjectResponse headers) {
        return !ImageFile.CONTENT_TYPE.equals(headers.contentType())
                || !ImageFile.CACHE_CONTROL.equals(headers.cacheControl());
    }

    private String key(String name) {
        return bucket.prefix() + name;
    }

    /** A refusal's own text is left out, here and in the log, since it may quote the access key. */
    private OperatorException failure(String action, SdkException cause) {
        String failed = "Cannot " + action + " " + bucket + ": ";
        if (cause instanceof S3Exception refusal) {
            String code = PlainText.oneLine(
                    requireNonNullElse(refusal.awsErrorDetails().errorCode(), ""), LONGEST_CODE);
            String answer = (refusal.statusCode() + " " + code).strip();
            return new OperatorException(failed + "it answered " + answer + ". " + cure(refusal.statusCode()));
        }
        return new OperatorException(
                failed + Failures.describe(cause) + ". Check images.s3.endpoint and the network.", cause);
    }

    private static String cure(int status) {
        return switch (status) {
            case 401, 403 -> "Check the keys under images.s3, and that they may list, read, write and delete.";
            case 404 -> "Create the bucket, or correct images.s3.bucket.";
            case 301, 307, 400 -> "Check images.s3.region and images.s3.endpoint.";
            default -> "Check the service's status.";
        };
    }
}
