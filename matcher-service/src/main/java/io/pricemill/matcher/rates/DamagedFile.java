package io.pricemill.matcher.rates;

/** Why a file of rates cannot be read, as a phrase that follows "the file". */
final class DamagedFile extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DamagedFile(String phrase) {
        super(phrase);
    }
}
