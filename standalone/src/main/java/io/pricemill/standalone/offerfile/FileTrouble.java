package io.pricemill.standalone.offerfile;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.work.Failures;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Why a file cannot be used, in words. Some failures' own message is only the file's name. */
public final class FileTrouble {
    private FileTrouble() {}

    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return requireNonNullElse(failure.getMessage(), Failures.describe(failure));
    }
}
