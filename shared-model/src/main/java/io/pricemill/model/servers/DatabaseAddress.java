package io.pricemill.model.servers;

/** A PostgreSQL database, by its JDBC address. */
public record DatabaseAddress(String url, String user, String password) {
    @Override
    public String toString() {
        // The query may hold a password.
        return url.replaceFirst("\\?.*", "");
    }
}
