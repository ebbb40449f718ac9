package io.pricemill.standalone.offerfile;

import io.pricemill.kit.work.Failures;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Words for the failures whose own message is only the file's name. */
public final class FileTrouble {
    private FileTrouble() {}

    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        return failure instanceof AccessDeniedException ? "permission is denied" : Failures.describe(failure);
    }
}
